plugins: [example.jar]
scenes: [room]
size: 48x27
method: photon
vary:
  kernel: [epanechnikov, biweight]
seeds: 4
budget: {spp: 8}
reference: {spp: 128}
metrics: [relmse, worst-pixel]
