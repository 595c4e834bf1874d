version: 1
description: The camera pans along a wall at a grazing angle, where depth tests reject good history
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 3
camera: {fov: 50}
materials:
  grey: {type: diffuse, reflectance: 0.6}
shapes:
  - {name: floor, type: rectangle, material: grey, to-world: [scale: 60, rotate-x: -90]}
  - name: wall
    type: rectangle
    material: {type: diffuse, reflectance: {type: checkerboard, color0: 0.7, color1: [0.6, 0.45, 0.3], to-uv: {scale: [30, 3, 1]}}}
    to-world: [scale: [30, 3, 1], rotate-y: 90, rotate-z: 8, translate: [-0.8, 2, -22]]
  - {name: end, type: rectangle, material: grey, to-world: [scale: 60, translate: [0, 0, -30]]}
  - {name: post, type: cylinder, p0: [0.6, -0.1, -4], p1: [0.6, 2, -4], radius: 0.15, material: grey}
  - {name: light, type: rectangle, radiance: 3, to-world: [scale: [1.5, 20, 1], rotate-x: 90, translate: [5, 7, -10]]}
animation:
  camera:
    - {frame: 0, look-at: {origin: [0, 1.2, 4], target: [-1.2, 1.1, -2]}}
    - {frame: 47, look-at: {origin: [0, 1.2, 1], target: [0.2, 1.1, -5]}}
