description: Five ways to compute global illumination, each on a question that it is made for
scenes: [plates, caustic, room, svgf-slide]
size: 160x90
seeds: 4
reference: {spp: 384}
bias-variance: curve
metrics: [relmse-trimmed, relmse, flip]
groups:
  path tracing:
    description: >
      The method path can find direct light by sampling the lights, the materials (BSDF) or both (MIS).
      Which does best on glossy plates under lights of all sizes, and what do evenly spread Sobol points add?
    scenes: plates
    budget: {spp: 32}
    variants:
      light sampling: {direct: light, sampler: independent}
      BSDF sampling: {direct: bsdf, sampler: independent}
      MIS: {direct: mis, sampler: independent}
      MIS and Sobol points: {direct: mis, sampler: sobol}
  photons:
    description: >
      Paths from the camera seldom find light that glass has focused. The methods photon and splat trace it from
      the lamp instead, and blur it. Is that worth the bias? (The curve of path rises once it has more fireflies than
      the metric trims; under relmse it falls.)
    scenes: caustic
    budget: {spp: 24}
    reference: {method: photon, spp: 512, set: {footprint: 1.5}}
    variants:
      path: {method: path}
      photon: {method: photon}
      splat: {method: splat}
  light maps:
    description: The method lightmap bakes diffuse light into the surfaces. How much does denoising the map help an early preview?
    scenes: room
    method: lightmap
    set: {texels: 8000, paths: 2, preview: true, view-samples: 8}
    budget: {spp: 8}
    reference: {spp: 256}
    variants:
      raw: {denoise: 0}
      denoised: {}
  real time:
    description: The method realtime has one sample for each pixel of a frame, while the camera slides. What does the denoiser SVGF make of that?
    scenes: svgf-slide
    method: realtime
    budget: {frames: 16}
    frames: {scored: [12..15]}
    reference: {spp: 256}
    variants:
      raw: {denoiser: none}
      SVGF: {denoiser: svgf}
