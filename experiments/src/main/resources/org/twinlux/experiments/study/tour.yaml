description: What each of a path tracer's sampling techniques buys, on two small scenes
scenes: [room, plates]
size: 192x108
variants:
  light sampling: {method: path, direct: light, sampler: independent}
  BSDF sampling: {method: path, direct: bsdf, sampler: independent}
  MIS: {method: path, direct: mis, sampler: independent}
  MIS and Sobol points: {method: path, direct: mis, sampler: sobol}
seeds: 6
budget: {spp: 32}
metrics: [relmse, flip]
