version: 1
description: The camera slides past a box on a glossy floor for 32 frames, and then the light goes off
film: {width: 640, height: 360, filter: point}
spp: 32
max-depth: 3
camera:
  fov: 50
  to-world: {look-at: {origin: [0, 1.6, 5], target: [0, 0.7, 0]}}
materials:
  grey: {type: diffuse, reflectance: 0.6}
  glossy: {type: rough-plastic, distribution: ggx, alpha: 0.08, diffuse-reflectance: 0.4, int-ior: 2.5}
shapes:
  - {name: floor, type: rectangle, material: glossy, to-world: [scale: 8, rotate-x: -90]}
  - {name: wall, type: rectangle, material: grey, to-world: [scale: 8, translate: [0, 0, -1.5]]}
  - {name: light, type: rectangle, radiance: [42, 40, 36], to-world: [scale: 0.5, rotate-x: 110, translate: [-1.5, 4, 2]]}
  - name: box
    type: cube
    material: {type: diffuse, reflectance: [0.7, 0.25, 0.1]}
    to-world: [scale: 0.5, rotate-y: 30, translate: [0, 0.45, 0.5]]
  # Errors are relative, so the last frames must not be black.
  - {name: night light, type: rectangle, radiance: 2, to-world: [scale: 0.5, rotate-x: 110, translate: [2, 4, 2]]}
animation:
  frames: 96
  camera:
    - {frame: 0, translate: [-1, 0, 0]}
    - {frame: 31, translate: [1, 0, 0]}
  shapes:
    light:
      - {frame: 0, brightness: 1, interpolation: step}
      - {frame: 32, brightness: 0}
