#version 460
#include "probe/probe.glsl"
#include "random/sample_stream.glsl"

ROWS(Inputs, uvec4);

layout(binding = 0, scalar) uniform Arguments {
    Inputs inputs; // seed, pixel, sample, block
    Uints outputs;
    uint count;
};

void main() {
    uint i = invocationIndex();
    if (i < count) {
        uvec4 draw = inputs.at[i];
        SampleStream stream = startStream(draw.x, draw.y, draw.z);
        for (int slot = 0; slot < DIM_BLOCK + 2; slot++) {
            outputs.at[i * uint(DIM_BLOCK + 2) + uint(slot)] = slot < DIM_BLOCK
                ? randomBits(stream, int(draw.w), slot)
                : floatBitsToUint(randomAtMask(stream, int(draw.w), slot > DIM_BLOCK, int(draw.z & 3u)));
        }
    }
}
