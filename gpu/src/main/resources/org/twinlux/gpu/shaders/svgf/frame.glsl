// A denoiser's input. org.twinlux.core.svgf.FramePlane says what each FRAME_ plane means; a pixel is y * width + x.
#include "vulkan/kernel.glsl"

struct NoisyFrame {
    Floats planes;
    int width;
    int height;
};

// A signal that was not sampled in this pixel.
#define MISSING_SAMPLE vec3(uintBitsToFloat(0x7fc00000u))

float load1(NoisyFrame frame, int plane, int pixel) {
    return frame.planes.at[plane * frame.width * frame.height + pixel];
}

vec2 load2(NoisyFrame frame, int plane, int pixel) {
    return vec2(load1(frame, plane, pixel), load1(frame, plane + 1, pixel));
}

vec3 load3(NoisyFrame frame, int plane, int pixel) {
    return vec3(load2(frame, plane, pixel), load1(frame, plane + 2, pixel));
}

void store(NoisyFrame frame, int plane, int pixel, float value) {
    frame.planes.at[plane * frame.width * frame.height + pixel] = value;
}

void store(NoisyFrame frame, int plane, int pixel, vec2 value) {
    store(frame, plane, pixel, value.x);
    store(frame, plane + 1, pixel, value.y);
}

void store(NoisyFrame frame, int plane, int pixel, vec3 value) {
    store(frame, plane, pixel, value.xy);
    store(frame, plane + 2, pixel, value.z);
}
