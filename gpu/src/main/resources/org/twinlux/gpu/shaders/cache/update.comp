#version 460
// Blends one of a frame's updates into a cache's table, and clears its sums.
#include "vulkan/shared_sums.glsl"
#include "vulkan/launch.glsl"

layout(binding = 0, scalar) uniform Arguments {
    Floats cacheTables;
    SharedSums sums;
};

layout(push_constant, scalar) uniform Constants { LAUNCH; };

#include "cache/tables.glsl"

const float FIRST_COUNT = 0.05; // of a slot that has just been claimed
const float LAST_COUNT = 1e-3; // below this it is freed

float take(int at) {
    float value = float(sums.at[at]);
    sums.at[at] = int64_t(0);
    return value;
}

void updateSlot(int at) {
    if (cache.at[at + HASH_KEY] == 0.0) {
        float key = take(at + HASH_KEY);
        cache.at[at + HASH_KEY] = key;
        cache.at[at + HASH_COUNT] = key == 0.0 ? 0.0 : FIRST_COUNT;
        return;
    }
    for (int field = HASH_COUNT; field < HASH_STRIDE; field++) {
        float unit = field == HASH_COUNT ? 1.0 : field < HASH_ALBEDO ? cache.scale : float(CACHE_TYPICAL);
        cache.at[at + field] = (1.0 - cache.blend) * cache.at[at + field] + take(at + field) / unit;
    }
    if (cache.at[at + HASH_COUNT] < LAST_COUNT) {
        for (int field = 0; field < HASH_STRIDE; field++) {
            cache.at[at + field] = 0.0;
        }
    }
}

void updateProbe(int update) {
    int probe = probeOfUpdate(update);
    float blend = probeBlend(probe);
    for (int c = 0; c < 3 * PROBES_HARMONICS; c++) {
        int at = PROBES_STRIDE * probe + PROBES_COEFFICIENTS + c;
        cache.at[at] = mix(cache.at[at], take(3 * PROBES_HARMONICS * update + c) / cache.scale, blend);
    }
    cache.at[PROBES_STRIDE * probe + PROBES_COUNT] += 1.0;
}

void main() {
    if (invocation() < endInvocation) {
        if (CUTOFF == CACHE_RADIANCE) {
            updateSlot(HASH_STRIDE * int(invocation()));
        } else {
            updateProbe(int(invocation()));
        }
    }
}
