# twinlux run examples/svgf/gpu-time.yaml; the filter's time is that of the passes denoise-* and compose in passes.csv.
description: The filter's time at 1080p. The reference is too small to say anything about error.
scenes: [room, svgf-pan]
size: 1920x1080
method: realtime
backend: gpu
seeds: 2
budget: {frames: 48}
frames: {scored: last}
reference: {spp: 8}
variants:
  one signal: {split-direct: false, split-specular: false}
  three signals: {}
