version: 1
description: Even light on chequered and nearly black paint, which a denoiser must not blur
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 2
camera:
  fov: 50
  to-world: {look-at: {origin: [0, 0, 4], target: [0, 0, 0]}}
shapes:
  - name: chequers
    type: rectangle
    material: {type: diffuse, reflectance: {type: checkerboard, color0: 0.8, color1: [0.1, 0.2, 0.5], to-uv: {scale: 12}}}
    to-world: [scale: 1.5, translate: [-1.5, 0, 0]]
  - name: soot
    type: rectangle
    material: {type: diffuse, reflectance: {type: checkerboard, color0: 0.0005, color1: 0.1, to-uv: {scale: 12}}}
    to-world: [scale: 1.5, translate: [1.5, 0, 0]]
  # So far away that the wall's irradiance is even, yet wide enough for its samples to differ.
  - {name: light, type: rectangle, radiance: 2, to-world: [scale: 400, rotate-y: 180, translate: [0, 0, 400]]}
animation:
  camera:
    - {frame: 0, translate: [-0.3, 0, 0]}
    - {frame: 31, translate: [0.3, 0.1, 0]}
