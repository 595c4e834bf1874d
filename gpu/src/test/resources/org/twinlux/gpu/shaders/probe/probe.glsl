// A probe's invocation turns one input into one output. Outputs begin as zero.
#include "vulkan/kernel.glsl"

layout(local_size_x = GROUP_SIZE) in;

#define ROWS(name, type) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer name { type at[]; }

struct Scattered {
    vec3 direction;
    vec3 value;
    float pdf;
};
