#version 460
// Adds samples of direct light to each texel of a cache. They take a texel's open locations in turn. Neighbouring
// invocations cast one texel's samples, whose rays are much alike, and the first of them folds all in, in their order.
#include "lightmap/direct_light.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH; // of groups, each of which has as many whole texels as fit
    uint seed;
    int cache;
    int kinds;
    int first;
    int size; // samples of a texel, at most GROUP_SIZE
    bool exact; // whether one sample at each location is all there is to know
};

shared vec4 found[GROUP_SIZE];

// The irradiance and 1, or a weight of 0 if the sample is invalid.
vec4 estimate(int texel, int open, int index) {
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
            return vec4(0.0);
        }
        value = sky * (PI * weight);
    }
    count(COUNT_NON_FINITE, uint(!isFinite(value)));
    return vec4(value, float(isFinite(value)));
}

void main() {
    uint group = firstInvocation + groupIndex();
    if (group >= endInvocation) {
        return;
    }
    int lane = int(gl_LocalInvocationIndex);
    int texel = int(group) * (GROUP_SIZE / size) + lane / size;
    bool inUse = lane / size < GROUP_SIZE / size && texel < cacheAtlas.size.x * cacheAtlas.size.y;
    int open = inUse ? openLocations(cacheAtlas, texel) : 0;
    int index = first + lane % size;
    found[lane] = bitCount(open) > (exact ? index : 0) ? estimate(texel, open, index) : vec4(0.0);
    reportRays();
    barrier();
    if (open != 0 && index == first) {
        vec4 mean = stores[cache].at[texel];
        for (int i = lane; i < lane + size; i++) {
            if (found[i].w > 0.0) {
                mean = vec4(mean.rgb + (found[i].rgb - mean.rgb) / (mean.w + 1.0), mean.w + 1.0);
            }
        }
        stores[cache].at[texel] = mean;
        reportCuts();
    }
}
