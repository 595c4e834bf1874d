// What every pass of a frame is given, as org.twinlux.gpu.realtime writes it. The sheets are those of
// org.twinlux.core.realtime.Sheet, in its order.
#include "path/arguments.glsl"
#include "svgf/frame.glsl"
#include "trace/ray.glsl"
#include "vulkan/launch.glsl"
#include "vulkan/loop_limit.glsl"

// One light sample out of many. A sample is a light and the two words that choose a point on it, so another pixel or
// frame can replay it with no Jacobian, even if the light has moved.
struct Reservoir {
    int light;
    uvec2 bits;
    float weight; // W, which stands for one over the sample's density; 0 if there is no sample
    float count; // M: how many pixels and frames it has drawn on
};

// Light at a pixel's first vertex, as its diffuse and its specular part, each over the pixel's albedo for it.
struct Split {
    vec3 diffuse;
    vec3 specular;
};

const Split NO_LIGHT = Split(vec3(0.0), vec3(0.0));

struct Bounce {
    Split light;
    bool taken;
};

struct Seed {
    Hit hit;
    vec3 position;
    vec3 normal;
};

#define SHEET(name, type) layout(buffer_reference, scalar, buffer_reference_align = 4) buffer name { type at[]; }

SHEET(Affines, Affine);
SHEET(Hits, Hit);
SHEET(Reservoirs, Reservoir);
SHEET(Bounces, Bounce);
SHEET(Afterglows, vec4);
SHEET(Seeds, Seed);
SHEET(Colors, vec3);

layout(binding = 0, scalar) uniform Arguments {
    PATH_ARGUMENTS;
    View oldView;
    Affines motions; // back to the last frame: for each placement, then for each shape
    Uints counters;
    NoisyFrame planes;
    Hits hits;
    Reservoirs reservoirs;
    Bounces bounces;
    Afterglows afterglows; // the light, then the pixel's ID, or 0 if it keeps none
    Seeds seeds;
    Ints nearestSeeds;
    Floats occlusionLayer;
    Colors bentNormalLayer;
    Floats shadowLayer;
    Colors reflectionLayer;
    Floats densityLayer;
    Colors throughputLayer;
    Floats mipLayer;
    Floats tierLayer;
    Floats confidenceLayer;
    Colors removedLayer;
    uint seed;
    int frameIndex;
    int placementCount;
    int samples;
    int restirCandidates;
    int restirHistory;
    int restirRounds;
    int restirNeighbours;
    int rate;
    int screenSteps;
    int fieldSide;
    int aoRays;
    vec3 fieldCorner;
    float voxelEdge;
    float restirRadius;
    float sharpRoughness;
    float leastConfidence;
    float screenThickness;
    float rayRange;
    float leastAlpha;
    float maxLuminance;
    float aoRange;
    float aoBias;
    bool cut;
    bool cameraMoves;
    bool keepsReservoirs;
    bool guidedUpsampling;
    bool screenTier;
    bool fieldTier;
    bool bvhTier;
};

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    int turn;
    bool audit;
    int reservoirHalf; // the one that is written
};

void count(int tally, uint more) {
    if (more > 0u) {
        atomicAdd(counters.at[tally * COPIES + int(invocationIndex() % COPIES)], more);
    }
}

void reportCuts() {
    if (LOOPS_MAY_BE_CUT != 0 && loopsWereCut()) {
        count(TALLY_CUT, 1u);
    }
}
