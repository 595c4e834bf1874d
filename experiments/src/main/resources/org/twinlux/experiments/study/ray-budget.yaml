description: What each way to spend fewer rays in a real-time frame saves, and what it costs in error
scenes: [room, room-mirror, svgf-slide]
size: 320x180
method: realtime
set: {max-depth: 4}
seeds: 4
budget: {frames: 24}
metrics: [relmse-trimmed, relmse, flip]
groups:
  samples:
    vary: {samples: [1, 2, 4]}
  rate:
    variants:
      full: {}
      checkerboard: {rate: checkerboard}
      half: {rate: half}
      half, unguided: {rate: half, guided-upsampling: false}
      half, reflections too: {rate: half, sharp-roughness: 0}
      alternate frames: {rate: alternate}
  tracing:
    variants:
      BVH: {}
      screen, BVH: {screen-tier: true}
      field, BVH: {field-tier: true}
      screen, field, BVH: {screen-tier: true, field-tier: true}
      all, no confidence: {screen-tier: true, field-tier: true, confidence: 0}
      screen, field, probes: {screen-tier: true, field-tier: true, bvh-tier: false, confidence: 0, cache: probe}
  tails:
    vary: {cache: [none, radiance, probe]}
  blur:
    variants:
      exact: {}
      ray cones: {texture-lod: cones}
      regularised: {regularise: 0.1}
      clamped: {max-luminance: 10}
