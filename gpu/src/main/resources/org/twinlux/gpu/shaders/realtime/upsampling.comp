#version 460
// Adds each pixel's bounce to its signals: its own, or the weighted mean of those among its eight neighbours.
#include "realtime/rates.glsl"

// Keeps a pixel with no like neighbour from going without light.
const float LEAST_WEIGHT = 1e-6;

// A neighbour this share of the depth off the tangent plane counts half.
const float DEPTH_TOLERANCE = 0.005;

float likeness(int pixel, int other, ivec2 offset) {
    if (!guidedUpsampling) {
        return 1.0;
    }
    float gap = get(FRAME_DEPTH, other) - depthNear(pixel, vec2(offset));
    float facing = square(square(square(square(max(dot(get3(FRAME_NORMAL, pixel), get3(FRAME_NORMAL, other)), 0.0)))));
    return facing / (1.0 + square(gap / (DEPTH_TOLERANCE * get(FRAME_DEPTH, pixel)))) + LEAST_WEIGHT;
}

Split borrow(int pixel) {
    vec4 diffuse = vec4(0.0);
    vec4 specular = vec4(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 offset = ivec2(i % 3, i / 3) - 1;
        int other = beside(pixel, offset);
        if (other < 0 || !bounces.at[other].taken) {
            continue;
        }
        float weight = (offset.x * offset.y == 0 ? 1.0 : 0.5) * likeness(pixel, other, offset);
        if (largest(get3(FRAME_ALBEDO, other)) > 0.0) {
            diffuse += weight * vec4(bounces.at[other].light.diffuse, 1.0);
        }
        if (largest(get3(FRAME_SPECULAR_ALBEDO, other)) > 0.0 && !isSharp(other)) {
            specular += weight * vec4(bounces.at[other].light.specular, 1.0);
        }
    }
    return Split(
        diffuse.w > 0.0 ? diffuse.rgb / diffuse.w : MISSING_SAMPLE, specular.w > 0.0 ? specular.rgb / specular.w : vec3(0.0));
}

void main() {
    int pixel = ownPixel();
    if (pixel >= 0 && get(FRAME_DEPTH, pixel) > 0.0) {
        Split light = bounces.at[pixel].light;
        if (!bounces.at[pixel].taken) {
            light = borrow(pixel);
        }
        add(FRAME_INDIRECT, pixel, light.diffuse);
        add(FRAME_SPECULAR, pixel, light.specular);
    }
}
