#version 460
// Copies arguments of mixed types out, and counts its invocations.
#include "vulkan/kernel.glsl"
#include "vulkan/kernel.glsl"

layout(local_size_x = 4, local_size_y = 2) in;
layout(binding = 0, scalar) uniform Arguments { int n; vec3 v; float f; Floats copy; float table[1000]; Uints counter; };

void main() {
    atomicAdd(counter.at[0], 1u);
    if (invocationIndex() == 0) {
        copy.at[0] = n;
        copy.at[1] = v.x;
        copy.at[2] = v.y;
        copy.at[3] = v.z;
        copy.at[4] = f;
        copy.at[5] = table[n];
    }
}
