description: What each of a path tracer's sampling techniques buys, and how photon mapping compares with it
scenes: [room, plates, caustic, svgf-occluder]
size: 160x90
seeds: 5
budget: {spp: 32}
reference: {spp: 1024}
bias-variance: curve
metrics: [relmse-trimmed, relmse, flip]
groups:
  sampling:
    scenes: [room, plates]
    variants:
      light sampling: {direct: light, sampler: independent}
      BSDF sampling: {direct: bsdf, sampler: independent}
      MIS: {direct: mis, sampler: independent}
      MIS and Sobol points: {direct: mis, sampler: sobol}
  methods:
    scenes: [room, caustic]
    budget: {time: 500ms}
    variants:
      path: {method: path}
      photon: {method: photon}
      splat: {method: splat}
  denoising:
    scenes: svgf-occluder
    method: realtime
    budget: {frames: 8}
    frames: {scored: [4..7], kept: all}
    vary: {denoiser: [none, svgf]}
