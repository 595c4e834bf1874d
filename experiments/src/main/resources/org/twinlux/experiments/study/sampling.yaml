description: The path tracer's defaults against other direct-light strategies, no roulette and other samplers
scenes: [room, plates, materials]
size: 320x180
set: {max-depth: 9}
variants:
  default: {}
  direct=mis-balance: {direct: mis-balance}
  direct=light: {direct: light}
  direct=bsdf: {direct: bsdf}
  roulette=false: {roulette: false}
  sampler=sobol: {sampler: sobol}
  sampler=independent: {sampler: independent}
seeds: 8
budget: {spp: 64}
bias-variance: curve
metrics: [relmse, flip]
