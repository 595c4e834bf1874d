// What every pass of a frame is given, as org.twinlux.gpu.splat.SplatArguments writes it.
#extension GL_EXT_shader_explicit_arithmetic_types_int64 : require
#extension GL_EXT_shader_atomic_int64 : require
#include "path/arguments.glsl"
#include "trace/ray.glsl"
#include "vulkan/launch.glsl"
#include "vulkan/loop_limit.glsl"

// The near and the far point of what photons are splatted into: a pixel, or a block of 2x2.
struct Cell {
    vec3 near;
    int nearPixel;
    vec3 far;
    int farPixel;
};

// Of a reflective shadow map: where a ray from the light lands, and what it carries.
struct Texel {
    Hit hit;
    vec3 direction;
    vec3 flux;
    float choice; // settles the material's blends
};

layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Plane { vec4 at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Records { uvec4 at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 16) buffer Cells { Cell at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 4) buffer Texels { Texel at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 4) readonly buffer Affines { Affine at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Longs { int64_t at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 8) buffer Counters {
    uint stored;
    uint padding;
    int64_t at[]; // COPIES of each, so that few invocations meet at one
};

layout(binding = 0, scalar) uniform Arguments {
    PATH_ARGUMENTS;
    View oldView;
    Affines motions; // back to the last frame: for each placement, then for each shape
    Ints mappedLights; // the light of each map, then the map of each light or a negative number
    Texels texels;
    Floats pyramids;
    Records photons; // two for each
    Uints tiles;
    Cells cells;
    Longs cellSums; // in fixed point: three planes of irradiance, then three of the weighted direction
    Counters counters;
    Plane planes[PLANES];
    uint seed;
    uint frameIndex;
    uint photonStream;
    uint texelStream;
    uint pickOffset;
    int placementCount;
    int photonCount;
    int bounces;
    int mapCount;
    int rsmLevels;
    int tileSide;
    int tilesX;
    int cellShift;
    ivec2 cellGrid;
    int filtered; // the plane that is shaded
    float maxLength;
    float minRadius;
    float maxRadius;
    float fixedRadius;
    float horizon;
    float kernelScale;
    float maxStretch;
    float thickness;
    float history;
    float directHistory;
    float sigmaDepth;
    float sigmaNormal;
    float gamma;
    float powerFactor;
    bool warping;
    bool roulette;
    bool culling;
    bool lengthScaling;
    bool densityScaling;
    bool stretchScaling;
    bool alternate;
    bool shadingNormals;
    bool average;
};

#include "camera/projection.glsl"

int tileOf(ivec2 pixel) {
    return pixel.y / tileSide * tilesX + pixel.x / tileSide;
}

void count(int counter, uint more) {
    if (more > 0u) {
        atomicAdd(counters.at[counter * COPIES + int(invocationIndex() % COPIES)], int64_t(more));
    }
}

void reportCuts() {
    if (LOOPS_MAY_BE_CUT != 0 && loopsWereCut()) {
        count(COUNT_CUT, 1u);
    }
}
