version: 1
description: A bumpy panel, and red and green light of equal luminance that only chroma tells apart
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 3
camera:
  fov: 50
  to-world: {look-at: {origin: [0, 0, 4], target: [0, 0, 0]}}
materials:
  grey: {type: diffuse, reflectance: 0.7}
shapes:
  - {name: wall, type: rectangle, material: grey, to-world: {scale: 5}}
  - name: panel
    type: rectangle
    material: {type: normal-map, base: grey, normalmap: {type: bitmap, filename: built-in:ripples}}
    to-world: [scale: 0.8, translate: [-0.95, 0, 0.02]]
  - {name: light, type: rectangle, radiance: 24, to-world: [scale: 0.1, rotate-y: 120, translate: [-2.1, 0.5, 0.8]]}
lights:
  - type: spot
    intensity: 60
    cutoff-angle: 10
    texture: {type: checkerboard, color0: [1, 0, 0], color1: [0, 0.2973, 0], to-uv: {scale: 3}}
    to-world: {look-at: {origin: [0.9, 0, 4.5], target: [0.9, 0, 0]}}
animation:
  camera:
    - {frame: 0, translate: [-0.15, 0, 0]}
    - {frame: 31, translate: [0.15, 0, 0]}
