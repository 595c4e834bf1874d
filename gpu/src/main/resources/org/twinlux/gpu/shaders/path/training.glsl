// What the kernels share whose paths teach a guide or a cache. A kernel includes this first.
#include "vulkan/shared_sums.glsl"
#include "path/arguments.glsl"
#include "vulkan/launch.glsl"
#include "vulkan/loop_limit.glsl"

layout(binding = 0, scalar) uniform Arguments {
    PATH_ARGUMENTS;
    SharedSums sums;
    Uints counters;
    uint seed;
    uint paths;
};

layout(push_constant, scalar) uniform Constants { LAUNCH; };

#include "path/path_tracer.glsl"

// This invocation's path, from a random pixel of its own stretch of the film.
Path startTraining(out SampleStream stream) {
    uint pixels = uint(view.size.x * view.size.y);
    int pixel = int((uint64_t(invocation()) * pixels + deriveBits(seed, int(invocation())) % pixels) / paths);
    stream = startStream(seed, uint(pixel), invocation());
    return startPath(ivec2(pixel % view.size.x, pixel / view.size.x), stream);
}

// A kernel's last call.
void finishTraining(uint rays) {
    atomicAdd(counters.at[TRAINING_RAYS], rays);
    if (LOOPS_MAY_BE_CUT != 0 && loopsWereCut()) {
        atomicAdd(counters.at[TRAINING_CUT], 1u);
    }
}
