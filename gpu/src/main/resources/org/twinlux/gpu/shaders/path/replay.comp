#version 460
// Extends one path by one ray, and logs what happens.
#include "path/arguments.glsl"
#include "path/path.glsl"
#include "vulkan/loop_limit.glsl"

layout(local_size_x = 1) in;

layout(buffer_reference, scalar, buffer_reference_align = 16) buffer IVec4Log { ivec4 at[]; };

layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Progress {
    int records; // logged by this turn, or -1 if loops were cut
    Path path;
};

layout(binding = 0, scalar) uniform Arguments {
    PATH_ARGUMENTS;
    Progress progress;
    IVec4Log records;
    uint seed;
    int pixel;
    uint sampleIndex;
};

#include "path/path_tracer.glsl"

void main() {
    SampleStream stream = startStream(seed, uint(pixel), sampleIndex);
    Path path = progress.path;
    if (path.depth == 0) {
        path = startPath(ivec2(pixel % view.size.x, pixel / view.size.x), stream);
    }
    uint shadowRays = 0u;
    if (maxDepth == 0) {
        path.depth = 0;
    } else {
        extend(path, stream, shadowRays);
    }
    if (path.depth == 0) {
        logEntry(ENTRY_RADIANCE, path.radiance);
    }
    progress.path = path;
    progress.records = LOOPS_MAY_BE_CUT != 0 && loopsWereCut() ? -1 : recordCount;
}
