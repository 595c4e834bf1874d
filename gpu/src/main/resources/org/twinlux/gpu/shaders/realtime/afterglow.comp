#version 460
// Keeps the light that each pixel reflects, undenoised. A glossy surface keeps none: it looks different from elsewhere.
#include "realtime/scope.glsl"

void main() {
    int pixel = ownPixel();
    if (pixel >= 0) {
        vec3 light = (get3(FRAME_DIRECT, pixel) + get3(FRAME_INDIRECT, pixel)) * get3(FRAME_ALBEDO, pixel);
        bool matt = largest(get3(FRAME_SPECULAR_ALBEDO, pixel)) == 0.0;
        afterglows.at[pixel] = vec4(light, matt && isFinite(light) ? get(FRAME_ID, pixel) : 0.0);
    }
}
