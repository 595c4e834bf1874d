version: 1
description: A tiny, bright light that reaches a dark corner only by rare paths
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 4
camera:
  fov: 60
  to-world: {look-at: {origin: [1.5, 1.3, 3], target: [-0.7, 0.7, -1]}}
materials:
  grey: {type: diffuse, reflectance: 0.6}
shapes:
  - {name: room, type: cube, flip-normals: true, material: grey, to-world: [scale: [2, 1.3, 2.5], translate: [0, 1.3, 1]]}
  # The light is a hand's width from the wall, behind a screen, so that the corner gets only what bounces.
  - {name: screen, type: cube, material: grey, to-world: [scale: [0.02, 1.2, 0.5], translate: [0.6, 1.1, -1.05]]}
  - {name: light, type: sphere, center: [0.9, 1, -1.3], radius: 0.005, radiance: [16000, 14000, 11000]}
  - {name: ball, type: sphere, center: [0.9, 0.4, 0.2], radius: 0.4, material: {type: rough-conductor, distribution: ggx, alpha: 0.05}}
animation:
  camera:
    - {frame: 0, translate: [0, 0, 0]}
    - {frame: 31, translate: [-0.2, 0, 0]}
