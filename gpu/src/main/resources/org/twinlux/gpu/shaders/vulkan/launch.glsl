// A kernel that org.twinlux.gpu.vulkan.Submissions launches. Its push constants begin with LAUNCH.
#include "vulkan/kernel.glsl"

layout(local_size_x = GROUP_SIZE) in;

#define LAUNCH uint firstInvocation; uint endInvocation

#define invocation() (firstInvocation + invocationIndex())

// A group takes a square of pixels. False for an invocation that lies beyond the film.
bool pixelOf(uint index, ivec2 size, out ivec2 pixel) {
    int columns = (size.x + GROUP_SIDE - 1) / GROUP_SIDE;
    int group = int(index / GROUP_SIZE);
    int within = int(index % GROUP_SIZE);
    pixel = GROUP_SIDE * ivec2(group % columns, group / columns) + ivec2(within % GROUP_SIDE, within / GROUP_SIDE);
    return all(lessThan(pixel, size));
}
