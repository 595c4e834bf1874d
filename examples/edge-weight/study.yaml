# twinlux run examples/edge-weight/study.yaml
scenes: [svgf-albedo]
size: 320x180
method: realtime
backend: gpu
set: {edge-weight: albedo.glsl}
vary:
  sigma-albedo: [0.05, 0.5, 5]
seeds: 4
budget: {frames: 16}
