version: 1
description: The camera slides past strips from rough to mirror, whose reflections do not follow the surface
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 3
camera:
  fov: 50
  to-world: {look-at: {origin: [0, 1.6, 5], target: [0, 0.7, 0]}}
materials:
  grey: {type: diffuse, reflectance: 0.6}
shapes:
  - {name: floor, type: rectangle, material: grey, to-world: [scale: 8, rotate-x: -90]}
  - {name: wall, type: rectangle, material: grey, to-world: [scale: 8, translate: [0, 0, -1.5]]}
  - {name: light, type: rectangle, radiance: [42, 40, 36], to-world: [scale: 0.5, rotate-x: 110, translate: [-1.5, 4, 2]]}
  - name: strip 1
    type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.4, specular-reflectance: 0.8}
    to-world: [scale: [0.4, 1.6, 1], rotate-x: -90, translate: [-1.6, 0.01, 0.9]]
  - name: strip 2
    type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.2, specular-reflectance: 0.8}
    to-world: [scale: [0.4, 1.6, 1], rotate-x: -90, translate: [-0.8, 0.01, 0.9]]
  - name: strip 3
    type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.08, specular-reflectance: 0.8}
    to-world: [scale: [0.4, 1.6, 1], rotate-x: -90, translate: [0.0, 0.01, 0.9]]
  - name: strip 4
    type: rectangle
    material: {type: rough-conductor, distribution: ggx, alpha: 0.02, specular-reflectance: 0.8}
    to-world: [scale: [0.4, 1.6, 1], rotate-x: -90, translate: [0.8, 0.01, 0.9]]
  - name: strip 5
    type: rectangle
    material: {type: conductor, specular-reflectance: 0.8}
    to-world: [scale: [0.4, 1.6, 1], rotate-x: -90, translate: [1.6, 0.01, 0.9]]
  - name: board
    type: rectangle
    material: {type: diffuse, reflectance: {type: checkerboard, color0: [0.8, 0.15, 0.1], color1: 0.8, to-uv: {scale: [5, 1.5, 1]}}}
    to-world: [scale: [2.5, 0.75, 1], translate: [0, 0.8, -0.8]]
animation:
  camera:
    - {frame: 0, translate: [-0.6, 0, 0]}
    - {frame: 31, translate: [0.6, 0, 0]}
