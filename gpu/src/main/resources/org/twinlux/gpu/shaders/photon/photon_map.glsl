// The arguments of both photon kernels, and their photon map: a hashed grid of linked lists whose cells grow with the
// kernel. On level L they measure 2^L, which is one to two radii at the distances that belong to it.
#include "path/arguments.glsl"
#include "path/pixel_sums.glsl"
#include "vulkan/loop_limit.glsl"

layout(local_size_x = GROUP_SIZE) in;

struct Photon {
    vec3 position;
    uint next; // one more than its index, or 0
    vec3 wi; // the way back along its path
    int segments; // the rays that it has cast
    vec3 flux;
    uint cell; // tells its cell from others in the bucket
    vec3 normal; // the geometric normal where it landed
    int padding;
};

layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Photons { Photon at[]; };

layout(binding = 0, scalar) uniform Arguments {
    PATH_ARGUMENTS;
    Photons photons;
    Uints heads; // by bucket: one more than the index of its last photon, or 0
    Uints counters;
    SlotSums sums;
    uint buckets; // a power of two
    uint capacity;
    int photonSegments;
    float heightWeight; // a photon's height counts this much more than its distance in the plane, both squared
    float glossy;
    float fluxUnit; // about what a photon carries
    vec3 eye; // from here on, a PhotonPass
    float firstRadius;
    float spread;
    float reach;
    uint photonsPerPass;
    uvec2 firstPhoton; // the low word, then the high one
    uint seed;
    uint passIndex;
    uint firstInvocation;
    uint endInvocation;
};

#include "random/sample_stream.glsl"

float radiusAt(float range) {
    return firstRadius + spread * range;
}

int levelAt(float range) {
    return (floatBitsToInt(radiusAt(max(range, 0.0))) >> 23) - 126;
}

ivec3 cellAt(vec3 position, int level) {
    return ivec3(floor(position * intBitsToFloat((127 - level) << 23)));
}

uint cellKey(ivec3 cell, int level) {
    return mixBits(mixBits(mixBits(uint(cell.x) + GOLDEN * uint(level)) + uint(cell.y)) + uint(cell.z));
}

// Past the capacity it only counts, and the host traces the pass again with more room.
void store(vec3 position, vec3 normal, vec3 direction, vec3 flux, int segments) {
    uint index = atomicAdd(counters.at[COUNT_STORED], 1u);
    if (index < capacity) {
        int level = levelAt(distance(position, eye));
        uint cell = cellKey(cellAt(position, level), level);
        uint next = atomicExchange(heads.at[cell & (buckets - 1u)], index + 1u);
        photons.at[index] = Photon(position, next, -direction, segments, flux, cell, normal, 0);
    }
}

void reportCuts() {
    if (LOOPS_MAY_BE_CUT != 0 && loopsWereCut()) {
        atomicAdd(counters.at[COUNT_CUT], 1u);
    }
}
