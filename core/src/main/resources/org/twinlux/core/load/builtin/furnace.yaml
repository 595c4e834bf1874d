version: 1
description: A closed box that emits 1 and reflects half, so every pixel reads 1.875 at its depth of 4
variables:
  albedo: 0.5
max-depth: 4
spp: 64
camera:
  fov: 90
  to-world: {look-at: {origin: [0.2, 0.1, 0.4], target: [-0.7, -0.5, -1]}}
film: {width: 256, height: 256, filter: box}
shapes:
  - {name: box, type: cube, flip-normals: true, radiance: 1, material: {type: diffuse, reflectance: $albedo}}
