version: 1
description: The room with a mirror for a floor and another on the back wall
variables:
  light-size: 0.3  # half the light's side
  radiance: [36, 33, 28]
  roughness: 0.25
max-depth: 6
spp: 64
camera:
  fov: 76
  to-world: {look-at: {origin: [0, 1.45, 2.9], target: [0, 1.2, -2]}}
film: {width: 1280, height: 720, filter: box}
materials:
  white: {type: diffuse, reflectance: 0.75}
  red: {type: diffuse, reflectance: [0.65, 0.07, 0.06]}
  green: {type: diffuse, reflectance: [0.12, 0.5, 0.12]}
  metal: {type: rough-conductor, material: Al, distribution: ggx, alpha: $roughness}
  mirror: {type: conductor, specular-reflectance: 0.85}
shapes:
  # The room is 4.4 wide, 2.6 high and 5 deep. Its walls cross, so no light slips through a corner.
  - {name: floor, type: rectangle, material: mirror, to-world: [scale: 3.1, rotate-x: -90]}
  - {name: ceiling, type: rectangle, material: white, to-world: [scale: 3.1, rotate-x: 90, translate: [0, 2.6, 0]]}
  - {name: back, type: rectangle, material: white, to-world: [scale: 3.1, translate: [0, 0, -2]]}
  - {name: front, type: rectangle, material: white, to-world: [scale: 3.1, rotate-y: 180, translate: [0, 0, 3]]}
  - {name: left, type: rectangle, material: red, to-world: [scale: 3.1, rotate-y: 90, translate: [-2.2, 0, 0]]}
  - {name: right, type: rectangle, material: green, to-world: [scale: 3.1, rotate-y: -90, translate: [2.2, 0, 0]]}
  - name: light
    type: rectangle
    radiance: $radiance
    to-world: [scale: $light-size, rotate-x: 90, translate: [0, 2.59, -0.8]]
  - {name: sphere, type: sphere, material: metal, center: [0.35, 0.55, -0.9], radius: 0.55}
  # The boxes reach below the floor, so that no two surfaces coincide.
  - name: tall box
    type: cube
    material: white
    to-world: [scale: [0.33, 0.75, 0.33], rotate-y: 25, translate: [-1.1, 0.7, -1.25]]
  - name: low box
    type: cube
    material: white
    to-world: [scale: 0.25, rotate-y: -22, translate: [1.45, 0.22, -0.65]]
  - name: wall mirror
    type: rectangle
    material: mirror
    to-world: [scale: [1, 0.7, 1], rotate-y: -8, translate: [0.8, 1.45, -1.82]]
