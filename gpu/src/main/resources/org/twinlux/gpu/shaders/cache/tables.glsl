// A cache's table, as CachePlan lays it out. The kernel's arguments must declare "Floats cacheTables".
#include "vulkan/kernel.glsl"

layout(buffer_reference, scalar, buffer_reference_align = 16) buffer CacheTables {
    float scale; // of radiance in this frame's sums
    float leastSpread; // of a path that may end
    int firstUpdate; // the first probe that this frame updates
    float blend; // the share that a slot forgets, or the least weight of a probe's update
    float spacing; // the edge of a cell, or the distance between probes
    float leastSamples;
    int window;
    int buckets;
    vec3 firstProbe;
    ivec3 probeCounts;
    int padding[2];
    float at[];
};

#define cache CacheTables(cacheTables)

vec3 cached(int at) {
    return vec3(cache.at[at], cache.at[at + 1], cache.at[at + 2]);
}

// The number of the probe that is this frame's nth update.
int probeOfUpdate(int update) {
    ivec3 counts = cache.probeCounts;
    return (cache.firstUpdate + update) % (counts.x * counts.y * counts.z);
}

// The weight of a probe's next update.
float probeBlend(int probe) {
    return max(1.0 / (cache.at[PROBES_STRIDE * probe + PROBES_COUNT] + 1.0), cache.blend);
}
