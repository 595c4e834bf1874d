description: The five published set-ups of the light-map baker, indoors and outdoors
scenes: [hall, valley]
method: lightmap
backend: gpu
# With a ray through every pixel, the camera schedules as many texels as it does at 1920x1080 with one in 16.
size: 480x270
set: {texels: 500000, view-stride: 1, budget-ms: 16, preview: true, culling: false, view-samples: 16}
variants:
  base: {view-priority: false, caches: false, denoise: 0}
  view: {caches: false, denoise: 0}
  cache: {view-priority: false, denoise: 0}
  view + cache: {denoise: 0}
  view + cache + denoiser: {}
seeds: 3
budget: {time: 1s}
reference:
  spp: 8192
  layers:
    texels: {spp: 16, set: {paths: 1024}}
metrics: [texels/nmae, nmae, relmse]
