description: Each of twinlux's five methods, on a question that it is made for
scenes: [plates, caustic, room, svgf-slide]
size: 160x90
seeds: 4
reference: {spp: 512}
bias-variance: curve
metrics: [relmse-trimmed, relmse, flip]
groups:
  path tracing:
    scenes: plates
    budget: {spp: 32}
    variants:
      light sampling: {direct: light, sampler: independent}
      BSDF sampling: {direct: bsdf, sampler: independent}
      MIS: {direct: mis, sampler: independent}
      MIS and Sobol points: {direct: mis, sampler: sobol}
  photons:
    scenes: caustic
    budget: {time: 300ms}
    variants:
      path: {method: path}
      photon: {method: photon}
      splat: {method: splat}
  light maps:
    scenes: room
    method: lightmap
    set: {texels: 8000, paths: 4}
    budget: {time: 200ms}
    variants:
      plain: {view-priority: false, denoise: 0}
      view priority: {denoise: 0}
      view priority and denoiser: {}
  real time:
    scenes: svgf-slide
    method: realtime
    budget: {frames: 16}
    frames: {scored: [12..15]}
    variants:
      one sample a pixel: {denoiser: none}
      SVGF: {denoiser: svgf}
