description: What each part of a photon's kernel buys, in the progressive photon mapper and in real-time splatting
scenes: [caustic, room, lights]
size: 128x72
set: {max-depth: 5}
seeds: 4
budget: {passes: 32}
reference: {method: photon, spp: 2048, set: {footprint: 1}}
# Plain relmse is decided by a few pixels at the edges of lights, which no kernel touches.
metrics: [relmse-trimmed, relmse, flip]
groups:
  # An alpha of 1 holds the radius fixed, so that bias and variance belong to one radius.
  radius:
    scenes: [caustic, room]
    method: photon
    set: {alpha: 1}
    vary: {radius: [0.02, 0.04, 0.08, 0.16, 0.32]}
  profile at equal blur:
    scenes: caustic
    method: photon
    set: {alpha: 1, radius: 0.08, equal-blur: true}
    vary: {kernel: [box, cone, epanechnikov, gaussian]}
  # On a plane the shapes are the same, so this needs corners and a wide kernel.
  shape:
    scenes: room
    method: photon
    set: {alpha: 1, radius: 0.32}
    vary: {support: [sphere, disc, ellipsoid]}
  splat scaling:
    scenes: room
    method: splat
    budget: {frames: 40}
    ablate: [length-scaling, density-scaling, stretch-scaling, thickness]
  splat resolution and filters:
    scenes: room
    method: splat
    budget: {frames: 40}
    ablate: [half-resolution, history, spatial-passes, gamma]
  photons against bounces:
    scenes: room
    method: splat
    budget: {frames: 40}
    vary: {photons: [5000, 15000], bounces: [1, 3]}
  # Only point, spot and directional lights have reflective shadow maps.
  warping:
    scenes: lights
    method: splat
    budget: {frames: 40}
    ablate: [warping, first-segment]
