version: 1
description: A panel slides across a still view, and uncovers what was behind it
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
  - {name: ball, type: sphere, center: [0.3, 0.5, -0.5], radius: 0.5, material: {type: diffuse, reflectance: [0.15, 0.3, 0.7]}}
  - name: panel
    type: cube
    material: {type: diffuse, reflectance: [0.7, 0.25, 0.1]}
    to-world: [scale: [0.35, 0.8, 0.03], translate: [0, 0.75, 1.3]]
animation:
  shapes:
    panel:
      - {frame: 8, translate: [-1.3, 0, 0]}
      - {frame: 47, translate: [1.3, 0, 0]}
