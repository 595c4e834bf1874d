version: 1
description: Every kind of light, around three white shapes
max-depth: 6
spp: 64
camera:
  fov: 50
  to-world: {look-at: {origin: [0, 2.6, 7.5], target: [0, 1.05, 0]}}
film: {width: 1280, height: 720, filter: box}
textures:
  stained-glass: {type: bitmap, filename: built-in:stained-glass}
materials:
  white: {type: diffuse, reflectance: 0.7}
  satin: {type: rough-plastic, diffuse-reflectance: 0.6, distribution: ggx, alpha: 0.2}
shapes:
  - {name: floor, type: rectangle, material: satin, to-world: [scale: 8, rotate-x: -90]}
  - {name: wall, type: rectangle, material: white, to-world: [scale: [8, 2, 1], translate: [0, 1.9, -2]]}
  - {type: sphere, material: white, center: [-1.6, 0.5, 0], radius: 0.5}
  - {type: mesh, filename: built-in:knot, material: satin, to-world: [scale: 0.6, translate: [0, 0.49, 0.2]]}
  - {type: cube, material: white, to-world: [scale: 0.4, rotate-y: 35, translate: [1.6, 0.38, 0]]}
  - {name: sphere light, type: sphere, center: [-2.3, 0.25, 1], radius: 0.14, radiance: [16, 5, 1.5]}
  - name: disk light
    type: disk
    radiance: [2, 9, 4]
    to-world: [scale: 0.28, look-at: {origin: [2.9, 1.3, -0.7], target: [1.4, 0.2, 0.9]}]
  - {name: tube light, type: cylinder, p0: [0.4, 0.1, 1.7], p1: [1.7, 0.1, 1.4], radius: 0.035, radiance: [2, 5, 14]}
  - name: textured light
    type: triangles
    positions: [[0.8, 1.3, -1.9], [2.2, 1.3, -1.9], [2.2, 2.6, -1.6], [0.8, 2.6, -1.6]]
    uvs: [[0, 1], [1, 1], [1, 0], [0, 0]]
    indices: [[0, 1, 2], [0, 2, 3]]
    radiance: stained-glass
lights:
  - {type: point, position: [-0.7, 1.3, 1.2], intensity: [2.6, 2.2, 1.6]}
  - type: spot
    intensity: 60
    cutoff-angle: 11
    beam-width: 9
    texture: stained-glass
    to-world: {look-at: {origin: [-0.5, 3.5, 3], target: [-1.7, 1.9, -2]}}
  - {type: directional, direction: [-0.5, -1, -0.4], irradiance: [0.45, 0.5, 0.6]}
  - {type: constant, radiance: [0.02, 0.025, 0.04]}
