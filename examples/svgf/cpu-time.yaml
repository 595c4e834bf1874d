# twinlux run examples/svgf/cpu-time.yaml; the filter's time is that of the passes denoise-* and compose in passes.csv.
description: One signal's filter beside one sample of path. The reference is too small to say anything about error.
scenes: room
size: 320x180
filter: point
seeds: 2
reference: {spp: 8}
groups:
  filter:
    method: realtime
    set: {split-direct: false, split-specular: false}
    budget: {frames: 128}
    frames: {scored: last}
  path: {budget: {spp: 128}}
