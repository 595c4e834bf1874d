description: Direct light from 10,000 lights, picked uniformly, by power, through the light tree and by reservoirs
scenes: many-lights
size: 128x72
# A real-time frame sees the centres of its pixels, so all variants can share one reference.
filter: point
set: {max-depth: 2}
seeds: 3
reference: {spp: 512, set: {light-pick: tree}}
# A surface beside a bright light makes rare, huge samples, which decide plain relmse.
metrics: [relmse-trimmed, relmse, flip]
groups:
  picking:
    budget: {spp: 32}
    vary: {light-pick: [power, uniform, tree]}
  one frame:
    method: realtime
    set: {denoiser: none}
    budget: {frames: 16}
    variants:
      power: {}
      tree: {light-pick: tree}
      restir: {direct: restir}
      restir, biased: {direct: restir, restir-reuse: biased}
      restir from the tree: {direct: restir, light-pick: tree, restir-candidates: 4}
