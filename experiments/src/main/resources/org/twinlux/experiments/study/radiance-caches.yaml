description: The rays and the error that a radiance cache and a probe cache save, and the bias that they cost
scenes: [room, lights]
size: 128x72
method: realtime
set: {max-depth: 9, denoiser: none}
seeds: 3
budget: {frames: 32}
reference: {spp: 512}
metrics: [relmse-trimmed, relmse, flip]
groups:
  cache:
    vary: {cache: [none, radiance, probe]}
  denoised:
    set: {denoiser: svgf}
    vary: {cache: [none, radiance, probe]}
  # Small cells are less biased, but more of them have too few samples to end a path.
  cells:
    scenes: room
    set: {cache: radiance}
    vary: {cache-side: [8, 16, 32, 64]}
  probes:
    scenes: room
    set: {cache: probe}
    vary: {cache-side: [4, 6, 8]}
  training:
    scenes: room
    set: {cache: radiance}
    vary: {cache-rate: [0.0156, 0.0625, 0.25]}
