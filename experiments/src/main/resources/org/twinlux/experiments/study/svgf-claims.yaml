description: SVGF's published claims and limits, and what the extensions do about the limits
scenes: [svgf-still, svgf-occluder, svgf-pan, svgf-rods, svgf-lights, svgf-firefly, svgf-roughness, svgf-detail]
size: 320x180
method: realtime
seeds: 4
reference: {max-spp: 4096}
metrics: [relmse, ssim]
# The frames of svgf-stages, whose references these therefore share.
frames: {scored: [0..last/8, 1..last/8], kept: [0..last/8]}
groups:
  rivals:
    scenes: [svgf-still, svgf-occluder, svgf-pan, svgf-rods]
    variants:
      svgf: {}
      svgf as published: {preset: paper}
      svgf as in Falcor: {preset: falcor}
      a-trous: {denoiser: atrous}
      a-trous and TAA: {denoiser: atrous, antialias: true}
      TAA-style: {denoiser: taa}
      none: {denoiser: none}
  # Before the lights change: a box's shadow, which no geometry marks. A-trous gets a range of its one setting.
  shadows:
    scenes: svgf-lights
    budget: {frames: 24}
    frames: {scored: [16..23], kept: last}
    variants:
      svgf: {}
      svgf without history: {temporal: false}
      a-trous 0.1: {denoiser: atrous, fixed-deviation: 0.1}
      a-trous 0.3: {denoiser: atrous, fixed-deviation: 0.3}
      a-trous 1: {denoiser: atrous}
  lag:
    scenes: svgf-lights
    budget: {frames: 48}
    frames: {scored: [16..47], kept: [22..46/2]}
    variants:
      svgf: {}
      change detection: {change-detection: 3}
      history clamp: {history-clamp: 2}
  dark areas:
    scenes: svgf-firefly
    variants:
      svgf: {}
      no luminance weight: {luminance-weight: false}
      firefly clamp: {firefly-ratio: 4}
      history clamp: {history-clamp: 2}
      none: {denoiser: none}
  reflections:
    scenes: svgf-roughness
    variants:
      svgf: {}
      no specular signal: {split-specular: false}
      history by hit distance: {specular-motion: true}
  chroma:
    scenes: svgf-detail
    variants:
      svgf: {}
      chroma weight: {chroma-weight: 1}
      geometric normals: {edge-normal: geometric}
  convergence:
    scenes: svgf-still
    budget: {frames: 16}
    frames: {scored: last}
    vary: {denoiser: [svgf, none], samples: [1, 4, 16, 64]}
