description: The rays and the error that a radiance cache and a probe cache save, and the bias that they cost
scenes: [room, room-mirror, lights]
size: 160x90
method: realtime
set: {max-depth: 9, denoiser: none}
seeds: 4
budget: {frames: 48}
reference: {spp: 2048}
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
    vary: {cache-side: [4, 8, 16]}
  training:
    scenes: room
    set: {cache: radiance}
    vary: {cache-rate: [0.0156, 0.0625, 0.25]}
