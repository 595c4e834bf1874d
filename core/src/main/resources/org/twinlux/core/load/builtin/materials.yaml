version: 1
description: A still life with every kind of material, texture and shape, under a sun and a soft light
max-depth: 12
spp: 256
camera:
  type: thin-lens
  fov: 38
  aperture-radius: 0.035
  focus-distance: 7.9
  to-world: {look-at: {origin: [0, 2.5, 8], target: [0, 0.68, 0]}}
film: {width: 1280, height: 720, filter: gaussian}

textures:
  wood: {type: bitmap, filename: built-in:wood, to-uv: {scale: [4, 3, 1]}}
  dimples: {type: bitmap, filename: built-in:dimples, to-uv: {scale: [24, 12, 1]}}
  ripples: {type: bitmap, filename: built-in:ripples, to-uv: {scale: [3, 1, 1]}}
  lattice: {type: bitmap, filename: built-in:lattice, to-uv: {scale: [16, 7, 1]}}

materials:
  table: {type: rough-plastic, diffuse-reflectance: wood, distribution: ggx, alpha: 0.15}
  wall: {type: diffuse, reflectance: [0.09, 0.13, 0.17]}
  gold: {type: rough-conductor, material: Au, distribution: ggx, alpha: 0.12}
  silver: {type: conductor, material: Ag}
  brushed: {type: rough-conductor, material: Al, distribution: ggx, alpha-u: 0.05, alpha-v: 0.3}
  copper: {type: rough-conductor, material: Cu, alpha: 0.15}
  hammered: {type: bump-map, height: dimples, scale: 0.008, base: copper}
  glass: {type: dielectric}
  frosted: {type: rough-dielectric, distribution: ggx, alpha: 0.15, specular-transmittance: [0.7, 0.95, 0.85]}
  pane: {type: thin-dielectric, specular-transmittance: [0.95, 0.7, 0.35]}
  glaze:
    type: two-sided
    front: {type: plastic, diffuse-reflectance: [0.03, 0.16, 0.5]}
    back: {type: diffuse, reflectance: 0.7}
  rippled:
    type: normal-map
    normalmap: ripples
    base: {type: rough-plastic, diffuse-reflectance: [0.7, 0.04, 0.03], alpha: 0.08, nonlinear: true}
  chequered:
    type: diffuse
    reflectance: {type: checkerboard, color0: 0.75, color1: 0.04, to-uv: {scale: 2}}
  inlaid:
    type: blend
    weight: {type: checkerboard, color0: 0, color1: 1, to-uv: {scale: [6, 0.5, 1]}}
    first: {type: plastic, diffuse-reflectance: [0.8, 0.78, 0.7]}
    second: gold
  basket: {type: mask, opacity: lattice, base: {type: two-sided, front: {type: diffuse, reflectance: 0.75}}}

groups:
  trinket:
    - {type: mesh, filename: built-in:knot, material: {type: plastic, diffuse-reflectance: [0.05, 0.45, 0.3]}}
    - {type: sphere, radius: 0.13, material: silver}

# Whatever stands on the table reaches a little into it, so that no two surfaces coincide.
shapes:
  - {name: table, type: rectangle, material: table, to-world: [scale: [8, 5, 1], rotate-x: -90, translate: [0, 0, 2]]}
  - {name: wall, type: rectangle, material: wall, to-world: [scale: [8, 1.6, 1], translate: [0, 1.5, -2.6]]}
  - {name: plinth, type: cylinder, material: brushed, p0: [0, -0.01, -0.4], p1: [0, 0.3, -0.4], radius: 0.7}
  - {name: plinth top, type: disk, material: brushed, to-world: [scale: 0.7, rotate-x: -90, translate: [0, 0.3, -0.4]]}
  - name: knot
    type: mesh
    filename: built-in:knot
    material: gold
    to-world: [scale: 0.78, rotate-y: 15, translate: [0, 0.93, -0.4]]
  - {name: vase, type: mesh, filename: built-in:vase, material: glaze, to-world: [scale: 1.75, translate: [-1.55, -0.01, -1]]}
  - {name: basket, type: cylinder, material: basket, p0: [1.65, -0.01, -1], p1: [1.65, 1.25, -1], radius: 0.45}
  - {name: ball in basket, type: sphere, center: [1.65, 0.35, -1], radius: 0.36, material: {type: diffuse, reflectance: [0.85, 0.35, 0.03]}}
  - {name: pane, type: rectangle, material: pane, to-world: [scale: [0.3, 0.4, 1], rotate-y: -25, translate: [2.25, 0.39, 0.1]]}
  - {name: cube, type: cube, material: chequered, to-world: [scale: 0.28, rotate-y: 30, translate: [-2.15, 0.27, 0.1]]}
  - {name: mirror ball, type: sphere, material: silver, center: [-2.15, 0.77, 0.1], radius: 0.225}
  - {name: glass ball, type: sphere, material: glass, center: [-1.2, 0.42, 0.75], radius: 0.42}
  - {name: hammered ball, type: sphere, material: hammered, to-world: [scale: 0.42, rotate-x: -90, translate: [1.2, 0.415, 0.6]]}
  - {name: rippled ball, type: sphere, material: rippled, to-world: [scale: 0.26, rotate-x: -90, translate: [0.45, 0.255, 1.25]]}
  - {name: inlaid ball, type: sphere, material: inlaid, to-world: [scale: 0.21, rotate-x: -70, translate: [-0.35, 0.205, 1.3]]}
  - {name: frosted ball, type: sphere, material: frosted, center: [1.9, 0.25, 1.05], radius: 0.25}
  - name: soft light
    type: rectangle
    radiance: [4, 4.2, 4.6]
    to-world: [scale: 1.3, look-at: {origin: [4.5, 4.5, 4], target: [0, 0.5, 0]}]

instances:
  - {group: trinket, to-world: [scale: 0.2, rotate-x: -90, translate: [-1.7, 0.098, 1.55]]}
  - {group: trinket, to-world: [scale: 0.15, rotate-x: -90, rotate-y: 40, translate: [-0.85, 0.073, 1.85]]}
  - {group: trinket, to-world: [scale: 0.17, rotate-x: -90, rotate-y: 75, translate: [1.15, 0.083, 1.75]]}

lights:
  - {type: environment, filename: built-in:sky}
