#version 460
// Runs two loops, one after the other, and reports their turns and whether they were cut.
#include "vulkan/kernel.glsl"
#include "vulkan/loop_limit.glsl"

layout(local_size_x = 64) in;
layout(binding = 0, scalar) uniform Arguments { Uints wanted; Uints results; };

uint spin(uint bound) {
    uint turns = 0u;
    while (turns < bound) {
        turns++;
    }
    return turns;
}

void main() {
    uint i = invocationIndex();
    results.at[3 * i] = spin(wanted.at[2 * i]);
    results.at[3 * i + 1] = spin(wanted.at[2 * i + 1]);
    results.at[3 * i + 2] = uint(loopsWereCut());
}
