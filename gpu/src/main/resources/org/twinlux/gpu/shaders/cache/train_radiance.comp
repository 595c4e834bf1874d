#version 460
// A camera path, which gives its first rough vertices a sample each. It starts afresh at every vertex, with no light
// and a throughput of 1, so nothing is ever divided by a throughput.
#include "cache/training.glsl"

struct Sample {
    int slot;
    int depth;
    vec3 albedo;
    vec3 radiance;
    vec3 throughput; // from this vertex to the last one
};

Sample samples[HASH_RECORDED];
int count = 0;
int lastDepth = 0;

// Hands on the light that the last vertex reflected directly.
void collect(inout Path path) {
    for (int i = 0; i < count; i++) {
        if (lastDepth - samples[i].depth < cache.window) {
            samples[i].radiance += samples[i].throughput * path.radiance;
            samples[i].throughput *= path.throughput;
        }
    }
    path.radiance = vec3(0.0);
    path.throughput = vec3(1.0);
}

int judgeCutoff(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf, out vec3 unused) {
    unused = vec3(0.0);
    collect(path);
    lastDepth = path.depth;
    if (path.depth <= HASH_RECORDED && isCacheable(bsdf.lobe)) {
        int key;
        int free;
        int slot = findSlot(surface.position, bsdf.frame[2], key, free);
        if (slot >= 0) {
            samples[count++] = Sample(slot, path.depth, albedoOf(bsdf.lobe) + CACHE_SHEEN, vec3(0.0), vec3(1.0));
        } else if (free >= 0) {
            atomicMax(sums.at[free + HASH_KEY], int64_t(key));
        }
    }
    return GOES_ON;
}

void main() {
    if (invocation() >= endInvocation) {
        return;
    }
    SampleStream stream;
    Path path = startTraining(stream);
    uint rays = 0u;
    for (; path.depth > 0; rays++) {
        extend(path, stream, rays);
    }
    collect(path);
    for (int i = 0; i < count; i++) {
        if (isFinite(samples[i].radiance)) {
            atomicAdd(sums.at[samples[i].slot + HASH_COUNT], int64_t(1));
            addScaled(samples[i].slot + HASH_RADIANCE, samples[i].radiance * cache.scale);
            addScaled(samples[i].slot + HASH_ALBEDO, samples[i].albedo * float(CACHE_TYPICAL));
        }
    }
    finishTraining(rays);
}
