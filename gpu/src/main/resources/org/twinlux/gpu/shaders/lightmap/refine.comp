#version 460
// Adds a sample of direct light to each texel of a cache. Samples take a texel's open locations in turn.
#include "lightmap/direct_light.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    uint seed;
    int cache;
    int kinds;
    int index;
    bool exact; // whether one sample at each location is all there is to know
};

void refine(int texel, int open) {
    vec4 mean = stores[cache].at[texel];
    SampleStream stream = streamOf(seed, STREAM_CACHES, texel, index);
    Vertex v = atLocation(cacheAtlas, texel, nthOpen(open, index % bitCount(open)));
    vec3 value;
    if (kinds != KIND_SKY) {
        value = directLight(v, kinds, stream, 1).irradiance;
    } else {
        Ray ray;
        float weight = scatter(v, directionNumbers(stream, 1), ray);
        vec3 sky;
        if (advance(ray, stream, 2, KIND_SKY, v, sky) != NOTHING && dropBuried && locate(v.hit, v.back).buried) {
            return;
        }
        value = sky * (PI * weight);
    }
    if (isFinite(value)) {
        stores[cache].at[texel] = vec4(mean.rgb + (value - mean.rgb) / (mean.w + 1.0), mean.w + 1.0);
    } else {
        count(COUNT_NON_FINITE, 1u);
    }
}

void main() {
    int texel = int(invocation());
    int open = texel < endInvocation ? openLocations(cacheAtlas, texel) : 0;
    if (bitCount(open) > (exact ? index : 0)) {
        refine(texel, open);
        reportRays();
    }
}
