version: 1
description: Thin rods spin and a leafy screen sways, faster than their own width
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 3
camera:
  fov: 50
  to-world: {look-at: {origin: [0, 1.6, 5], target: [0, 0.7, 0]}}
materials:
  grey: {type: diffuse, reflectance: 0.6}
  rod: {type: diffuse, reflectance: [0.75, 0.6, 0.2]}
  leaf: {type: two-sided, front: {type: diffuse, reflectance: [0.15, 0.5, 0.1]}}
shapes:
  - {name: floor, type: rectangle, material: grey, to-world: [scale: 8, rotate-x: -90]}
  - {name: wall, type: rectangle, material: grey, to-world: [scale: 8, translate: [0, 0, -1.5]]}
  - {name: light, type: rectangle, radiance: [42, 40, 36], to-world: [scale: 0.5, rotate-x: 110, translate: [-1.5, 4, 2]]}
  - {name: rod 1, type: cylinder, p0: [0, -0.9, 0], p1: [0, 0.9, 0], radius: 0.004, material: rod, to-world: [rotate-z: 0, translate: [-1, 1, 0.3]]}
  - {name: rod 2, type: cylinder, p0: [0, -0.9, 0], p1: [0, 0.9, 0], radius: 0.008, material: rod, to-world: [rotate-z: 45, translate: [-1, 1, 0.35]]}
  - {name: rod 3, type: cylinder, p0: [0, -0.9, 0], p1: [0, 0.9, 0], radius: 0.016, material: rod, to-world: [rotate-z: 90, translate: [-1, 1, 0.4]]}
  - {name: rod 4, type: cylinder, p0: [0, -0.9, 0], p1: [0, 0.9, 0], radius: 0.032, material: rod, to-world: [rotate-z: 135, translate: [-1, 1, 0.45]]}
  - name: leaves
    type: rectangle
    material:
      type: mask
      base: leaf
      opacity: {type: checkerboard, color0: 1, color1: 0, to-uv: [rotate-z: 30, scale: [9, 14, 1]]}
    to-world: [scale: 0.75, translate: [1, 0.9, 0.5]]
animation:
  frames: 32
  shapes:
    rod *:
      - {frame: 0, rotate-z: 0}
      - {frame: 31, rotate-z: 217}
    leaves:
      pivot: [1, 0, 0.5]
      interpolation: smooth
      keys:
        - {frame: 0, rotate-z: -10}
        - {frame: 10, rotate-z: 10}
        - {frame: 20, rotate-z: -10}
        - {frame: 31, rotate-z: 10}
