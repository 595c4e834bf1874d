#version 460
// x = FACTOR x + addend, in place.
#include "vulkan/kernel.glsl"

layout(local_size_x = GROUP_SIZE) in;
layout(binding = 0, scalar) uniform Arguments { uint first; Uints values; uint count; };
layout(push_constant, scalar) uniform Step { uint addend; };

void main() {
    uint i = invocationIndex();
    if (i < count) {
        values.at[first + i] = FACTOR * values.at[first + i] + addend;
    }
}
