version: 1
description: Four glossy plates, from sharp to rough, under four sphere lights of equal power and different sizes
max-depth: 3
spp: 64
camera:
  fov: 46
  to-world: {look-at: {origin: [0, 3, 11], target: [0, 1.75, 0]}}
film: {width: 1280, height: 720, filter: box}
materials:
  backdrop: {type: diffuse, reflectance: 0.3}
shapes:
  - {name: floor, type: rectangle, material: backdrop, to-world: [scale: 20, rotate-x: -90]}
  - {name: wall, type: rectangle, material: backdrop, to-world: [scale: 20, translate: [0, 0, -3.5]]}
  # Each plate is tilted to mirror the row of lights into the camera.
  - type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.01, specular-reflectance: 0.5}
    to-world: [scale: [3.6, 0.45, 1], rotate-x: -47.9, translate: [0, 1.75, -1.2]]
  - type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.04, specular-reflectance: 0.5}
    to-world: [scale: [3.6, 0.45, 1], rotate-x: -59.3, translate: [0, 1.2, -0.35]]
  - type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.1, specular-reflectance: 0.5}
    to-world: [scale: [3.6, 0.45, 1], rotate-x: -67.2, translate: [0, 0.75, 0.6]]
  - type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.25, specular-reflectance: 0.5}
    to-world: [scale: [3.6, 0.45, 1], rotate-x: -73.6, translate: [0, 0.4, 1.65]]
  - {type: sphere, center: [-2.7, 3.6, -1.2], radius: 0.02, radiance: [3000, 1350, 750]}
  - {type: sphere, center: [-0.9, 3.6, -1.2], radius: 0.06, radiance: [300, 266.7, 83.33]}
  - {type: sphere, center: [0.9, 3.6, -1.2], radius: 0.18, radiance: [11.11, 31.48, 16.67]}
  - {type: sphere, center: [2.7, 3.6, -1.2], radius: 0.54, radiance: [1.44, 2.263, 4.115]}
  - {name: fill, type: rectangle, radiance: 1.5, to-world: [scale: 3, rotate-x: 90, translate: [0, 9, 6]]}
