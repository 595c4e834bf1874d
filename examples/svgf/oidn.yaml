# With oidnDenoise on the path: twinlux run examples/svgf/oidn.yaml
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
    denoiser-command: oidnDenoise --hdr {color.pfm} --alb {albedo.pfm} --nrm {normal.pfm} --clean_aux -o {output.pfm}
