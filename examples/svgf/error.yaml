# Put the two scenes' folders beside this file, then: twinlux run examples/svgf/error.yaml
description: What SVGF takes off the error of one sample, in the first frame and after 32 still ones
scenes: [cornell-box/scene.xml, living-room/scene.xml]
size: 320x180
method: realtime
backend: gpu
seeds: 8
budget: {frames: 32}
frames: {scored: [0, last]}
reference: {spp: 16384}
metrics: [relmse, ssim]
vary: {denoiser: [none, svgf]}
