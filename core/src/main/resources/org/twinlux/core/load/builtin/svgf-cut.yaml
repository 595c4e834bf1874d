version: 1
description: The room from two cameras, with cuts at frames 16 and 32 and a sudden zoom at 40
import: room
film: {width: 640, height: 360, filter: point}
spp: 32
animation:
  frames: 48
  interpolation: step
  camera:
    - {frame: 0, look-at: &front {origin: [0, 1.45, 2.9], target: [0, 1.2, -2]}, fov: 76}
    - {frame: 16, cut: true, look-at: {origin: [1.9, 1.9, 1], target: [-1, 0.6, -1.2]}}
    - {frame: 32, cut: true, look-at: *front}
    # No cut: history is reprojected into an image of twice the scale.
    - {frame: 40, fov: 42.7}
