# In an environment with Python and Open Image Denoise: twinlux run examples/svgf/oidn.yaml
description: Open Image Denoise, which sees one frame at a time, beside SVGF
scenes: svgf-occluder
size: 160x90
method: realtime
seeds: 2
budget: {frames: 12}
frames: {scored: [10, 11]}
reference: {spp: 512}
metrics: [relmse, ssim]
variants:
  svgf: {}
  none: {denoiser: none}
  oidn:
    denoiser: external
    denoiser-command: python oidn.py {color.pfm} {albedo.pfm} {normal.pfm} {output.pfm}
