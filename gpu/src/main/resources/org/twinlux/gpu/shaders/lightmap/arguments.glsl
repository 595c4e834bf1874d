// What every pass of the baker is given, as org.twinlux.gpu.lightmap.Arguments writes it.
#include "camera/view.glsl"
#include "vulkan/launch.glsl"
#include "vulkan/loop_limit.glsl"

struct Atlas {
    Floats openings;
    IntTable charts;
    IntTable chartPlacements;
    IntTable firstLocations;
    IntTable locationTriangles;
    Vec3s locationPoints;
    ivec2 size;
};

struct AtlasMap {
    IntTable placements;
    IntTable patches;
    FloatTable corners;
    IntTable kinds;
    Vec3s transforms; // two rows a chart
};

struct LightHash {
    IntTable lists;
    IntTable kinds;
    Vec4s extents;
    uint size;
    float cellsPerUnit;
};

// This and the next are laid out in org.twinlux.core.lightmap.Records.
struct Tally {
    vec3 irradiance;
    float valid;
    vec3 direction;
    float paths;
    float sky;
    float open;
    float bucketSum;
    float bucketCount;
    float mean;
    float spread;
    float counted;
    float buckets;
    float converged;
    float scheduled;
    vec2 padding;
};

struct Sample {
    vec4 valueAndSky;
    vec4 directionAndOpen;
};

layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Plane { vec4 at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Tallies { Tally at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Samples { Sample at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Colors { vec3 at[]; };

layout(binding = 0, scalar) uniform Arguments {
    Scene scene;
    Cdf pixelFilter;
    Cdf lightPicks;
    View view;
    AtlasMap atlasMap;
    LightHash lightHash;
    IntTable moving;
    Atlas atlas;
    Atlas cacheAtlas;
    Plane stores[STORES];
    Ints queue;
    Uints counters; // COPIES of each; they run on from launch to launch
    vec3 firstProbe;
    float probeSpacing;
    ivec3 probeCounts;
    int harmonics;
    int maxDepth;
    int lastVertex;
    int present; // this and the next two are kinds of light
    int gathered;
    int cached;
    int areaSamples;
    int viewStride;
    int minBuckets;
    float tolerance;
    float aoRange;
    bool cosine;
    bool roulette;
    bool dropBuried;
    bool culling;
};

#define tallies Tallies(stores[STORE_TALLIES])
#define samples Samples(stores[STORE_SAMPLES])
#define coefficients Colors(stores[STORE_HARMONICS])
#define marks Floats(stores[STORE_MARKS])
#define texelCount (atlas.size.x * atlas.size.y)

// A bit for each of a texel's locations that lies in the open.
int openLocations(Atlas of, int texel) {
    return int(of.openings.at[texel]);
}

Atlas atlasOf(bool ofCaches) {
    if (ofCaches) {
        return cacheAtlas;
    }
    return atlas;
}

void count(int counter, uint more) {
    if (more > 0u) {
        atomicAdd(counters.at[counter * COPIES + int(groupIndex() % COPIES)], more);
    }
}

void reportCuts() {
    if (LOOPS_MAY_BE_CUT != 0 && loopsWereCut()) {
        count(COUNT_CUT, 1u);
    }
}
