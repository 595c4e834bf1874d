version: 1
description: One light goes off at frame 24 and another comes on, then moves from frame 48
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
  - {name: second light, type: rectangle, radiance: [24, 32, 48], to-world: [scale: 0.5, rotate-x: 110, translate: [2.5, 4, 2]]}
  - {name: box, type: cube, material: grey, to-world: [scale: [0.4, 0.6, 0.4], rotate-y: 30, translate: [0, 0.55, 0.3]]}
animation:
  shapes:
    light:
      - {frame: 0, brightness: 1, interpolation: step}
      - {frame: 24, brightness: 0}
    second light:
      - {frame: 0, brightness: 0, interpolation: step}
      - {frame: 24, brightness: 1}
      - {frame: 48, translate: [0, 0, 0]}
      - {frame: 71, translate: [-4, 0, 0]}
