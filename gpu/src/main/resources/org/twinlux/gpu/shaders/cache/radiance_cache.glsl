// Mean reflected radiance in a hash of the world. Emission is left to the paths.
#include "bsdf/bsdf.glsl"
#include "cache/tables.glsl"
#include "random/sample_stream.glsl"

const float CACHE_SHEEN = 0.04; // is added to albedos, for the coat of a black surface
const float CELL_OFFSET = 0.37; // keeps the cells' faces off round coordinates, where walls are
const float SHORTEST_CUT_RAY = 0.25; // in cells: a shorter ray could find its own start's light, so its path goes on

// Where the slot of a point and a normal begins, or -1; and then its bucket's first free slot, or -1.
int findSlot(vec3 point, vec3 normal, out int key, out int free) {
    ivec3 p = ivec3(floor(point * (1.0 / cache.spacing) + CELL_OFFSET));
    uint face = uint(faceOf(normal));
    int bucket = int(deriveBits(deriveBits(deriveBits(face, p.x), p.y), p.z) % uint(cache.buckets));
    key = int(deriveBits(deriveBits(deriveBits(~face, p.z), p.y), p.x) >> 8) | 1;
    free = -1;
    int found = -1;
    for (int i = HASH_BUCKET - 1; i >= 0; i--) {
        int at = HASH_STRIDE * (HASH_BUCKET * bucket + i);
        int held = int(cache.at[at + HASH_KEY]);
        found = held == key ? at : found;
        free = held == 0 ? at : free;
    }
    return found;
}

// The cell's radiance is shared out by albedo, which keeps textures and the cell's mean.
bool reflectedByCache(vec3 point, vec3 previous, Bsdf bsdf, out vec3 radiance) {
    int key;
    int free;
    int at = distance(point, previous) < SHORTEST_CUT_RAY * cache.spacing ? -1 : findSlot(point, bsdf.frame[2], key, free);
    radiance = vec3(0.0);
    if (at < 0 || cache.at[at + HASH_COUNT] < cache.leastSamples) {
        return false;
    }
    radiance = (albedoOf(bsdf.lobe) + CACHE_SHEEN) * cached(at + HASH_RADIANCE) / cached(at + HASH_ALBEDO);
    return true;
}
