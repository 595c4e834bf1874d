version: 1
description: A glass sphere that focuses a small area light onto the floor
max-depth: 12
spp: 256
camera:
  fov: 42
  to-world: {look-at: {origin: [0.6, 2.3, 4.6], target: [0.3, 0.5, 0]}}
film: {width: 1280, height: 720, filter: box}
shapes:
  - {name: floor, type: rectangle, material: {type: diffuse, reflectance: 0.6}, to-world: [scale: 8, rotate-x: -90]}
  - name: wall
    type: rectangle
    material: {type: diffuse, reflectance: [0.25, 0.35, 0.55]}
    to-world: [scale: 8, translate: [0, 0, -1.5]]
  - {name: sphere, type: sphere, center: [0, 0.65, 0], radius: 0.55, material: {type: dielectric, int-ior: 1.5}}
  - name: light
    type: rectangle
    radiance: [90, 84, 70]
    to-world: [scale: 0.3, look-at: {origin: [-2.2, 3, 0.2], target: [0, 0.5, 0]}]
