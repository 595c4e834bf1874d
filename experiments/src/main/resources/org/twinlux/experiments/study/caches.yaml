description: When the light-map baker's caches pay and what bias they leave, and what the light hash, culling and the denoiser buy
scenes: [hall, valley]
method: lightmap
backend: gpu
# The scenes, the film and the references are those of view-priority.
size: 480x270
set: {texels: 500000, view-stride: 1, budget-ms: 16, preview: true, culling: false, view-samples: 16, denoise: 0}
seeds: 3
budget: {time: 1s}
reference:
  spp: 8192
  layers:
    texels: {spp: 16, set: {paths: 1024}}
metrics: [texels/nmae, nmae, relmse]
groups:
  caches:
    variants:
      view: {caches: false}
      view + cache: {}
      view + coarse cache: {cache-resolution: 0.25}
  others:
    budget: {time: 250ms}
    set: {caches: false}
    variants:
      view: {}
      no light hash: {light-hash: false}
      culling: {culling: true}
      denoiser: {denoise: 3}
