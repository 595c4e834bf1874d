# The houses, the trees and the lights are generated.
version: 1
description: A town by night, under 10,000 lanterns, street lamps and floodlights
max-depth: 3
spp: 64
camera:
  fov: 50
  to-world: {look-at: {origin: [-31, 33, 47], target: [-5, 0, 12]}}
film: {width: 1280, height: 720, filter: box}
shapes:
  - name: streets
    type: rectangle
    material: {type: rough-plastic, diffuse-reflectance: 0.35, distribution: ggx, alpha: 0.25}
    to-world: [scale: 60, rotate-x: -90]
