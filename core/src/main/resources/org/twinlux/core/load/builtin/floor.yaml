version: 1
description: A lone diffuse floor under a square area light
max-depth: 4
spp: 64
camera:
  fov: 55
  to-world: {look-at: {origin: [0, 3.2, 4.6], target: [0, 0, 0.2]}}
film: {width: 1280, height: 720, filter: box}
shapes:
  - {name: floor, type: rectangle, material: {type: diffuse, reflectance: 0.5}, to-world: [scale: 20, rotate-x: -90]}
  - {name: light, type: rectangle, radiance: 20, to-world: [scale: 0.5, rotate-x: 90, translate: [0, 2.2, 0]]}
