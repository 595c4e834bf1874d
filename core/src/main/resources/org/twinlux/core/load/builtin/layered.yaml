version: 1
description: Mitsuba's principled material (behind) and glTF's (in front), through an orthographic camera
max-depth: 6
spp: 256
camera:
  type: orthographic
  to-world: [scale: [2.9, 2.9, 1], look-at: {origin: [0, 5.3, 6], target: [0, 0.3, 0]}]
film: {width: 960, height: 540, filter: gaussian}

textures:
  tiles: {type: checkerboard, color0: 0.6, color1: 0.15, to-uv: {scale: 12}}
  bands: {type: checkerboard, color0: 0, color1: 1, to-uv: {scale: [4, 0.5, 1]}}

materials:
  lacquer: {type: principled, base-color: [0.5, 0.03, 0.02], roughness: 0.6, clearcoat: 1, clearcoat-gloss: 0.5}
  brushed: {type: principled, base-color: [0.9, 0.6, 0.3], metallic: 1, roughness: 0.4, anisotropic: 0.8}
  velvet: {type: principled, base-color: [0.05, 0.1, 0.4], roughness: 0.9, sheen: 1, sheen-tint: 0.5, flatness: 0.6}
  frosted: {type: principled, base-color: [0.7, 0.95, 0.8], spec-trans: 1, roughness: 0.3}
  tinted: {type: principled, base-color: [0.1, 0.4, 0.05], roughness: 0.3, specular: 1, spec-tint: 1}
  paint: {type: metallic-roughness, base-color: [0.7, 0.45, 0.05], metallic: 0, roughness: 0.3}
  inlay: {type: metallic-roughness, base-color: [0.8, 0.8, 0.85], metallic: bands, roughness: 0.35}
  bubble: {type: metallic-roughness, base-color: [0.95, 0.7, 0.7], metallic: 0, roughness: 0.25, transmission: 1}
  solid: {type: metallic-roughness, metallic: 0, roughness: 0.25, transmission: 1, thin: false}
  pearl: {type: metallic-roughness, base-color: 0.1, metallic: 0, roughness: 0.4, ior: 2, specular-color: [1, 0.5, 2]}

shapes:
  - {name: floor, type: rectangle, material: {type: diffuse, reflectance: tiles}, to-world: [scale: 5, rotate-x: -90]}
  - {type: sphere, material: lacquer, to-world: [scale: 0.48, rotate-x: -90, translate: [-2.2, 0.47, -0.75]]}
  - {type: sphere, material: brushed, to-world: [scale: 0.48, rotate-x: -90, translate: [-1.1, 0.47, -0.75]]}
  - {type: sphere, material: velvet, to-world: [scale: 0.48, rotate-x: -90, translate: [0, 0.47, -0.75]]}
  - {type: sphere, material: frosted, to-world: [scale: 0.48, rotate-x: -90, translate: [1.1, 0.47, -0.75]]}
  - {type: sphere, material: tinted, to-world: [scale: 0.48, rotate-x: -90, translate: [2.2, 0.47, -0.75]]}
  - {type: sphere, material: paint, to-world: [scale: 0.48, rotate-x: -90, translate: [-2.2, 0.47, 1]]}
  - {type: sphere, material: inlay, to-world: [scale: 0.48, rotate-x: -90, translate: [-1.1, 0.47, 1]]}
  - {type: sphere, material: bubble, to-world: [scale: 0.48, rotate-x: -90, translate: [0, 0.47, 1]]}
  - {type: sphere, material: solid, to-world: [scale: 0.48, rotate-x: -90, translate: [1.1, 0.47, 1]]}
  - {type: sphere, material: pearl, to-world: [scale: 0.48, rotate-x: -90, translate: [2.2, 0.47, 1]]}
  - {name: leaf, type: disk, material: {type: translucent, transmittance: [0.4, 0.7, 0.2]}, to-world: [scale: 0.3, translate: [0.55, 0.28, 1.9]]}
  - {name: soft light, type: rectangle, radiance: 4, to-world: [scale: 2, look-at: {origin: [-4, 6, 1], target: [0, 0, 0]}]}

lights:
  - {type: constant, radiance: [0.2, 0.23, 0.3]}
