description: What each stage of SVGF buys on moving scenes, and what more passes and more samples do
scenes: [svgf-albedo, svgf-still, svgf-occluder, svgf-pan, svgf-lights, svgf-rods, svgf-roughness, svgf-detail,
         svgf-firefly, svgf-cut]
size: 320x180
method: realtime
seeds: 3
reference: {max-spp: 4096}
metrics: [relmse, ssim]
# Flicker needs neighbouring frames. Each scene runs for as long as its animation.
frames: {scored: [0..last/8, 1..last/8], kept: [0..last/8]}
groups:
  stages:
    scenes: [svgf-albedo, svgf-still, svgf-occluder, svgf-pan, svgf-rods, svgf-roughness, svgf-detail, svgf-firefly,
             svgf-cut]
    ablate: [demodulate, split-direct, split-specular, temporal, search, depth-test, normal-test, id-test, fallback,
             passes, feedback, variance-guidance, variance-blur, variance-propagation, depth-weight, normal-weight,
             luminance-weight]
  # Only the lights change here, so all these frames share two references.
  stages after a switch of lights:
    scenes: svgf-lights
    budget: {frames: 48}
    frames: {scored: [16..47], kept: [22..46/2]}
    ablate: [split-direct, temporal, passes, feedback, variance-guidance, luminance-weight]
  passes:
    scenes: [svgf-still, svgf-occluder, svgf-rods]
    vary: {passes: [5, 0, 1, 2, 3, 4, 6]}
  samples:
    scenes: [svgf-still, svgf-occluder, svgf-rods]
    vary: {samples: [1, 2, 4]}
