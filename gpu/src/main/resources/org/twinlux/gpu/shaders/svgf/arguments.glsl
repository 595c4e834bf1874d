// What every pass of a denoiser is given, as org.twinlux.gpu.svgf.FilterArguments writes it.
#extension GL_EXT_control_flow_attributes : require
#include "svgf/frame.glsl"
#include "math/floats.glsl"

layout(local_size_x = GROUP_WIDTH, local_size_y = GROUP_HEIGHT) in;

layout(buffer_reference, scalar, buffer_reference_align = 16) restrict readonly buffer Source { vec4 at[]; };
layout(buffer_reference, scalar, buffer_reference_align = 16) restrict writeonly buffer Target { vec4 at[]; };

#ifndef GUIDE
#define GUIDE Source
#endif

layout(binding = 0, scalar) uniform Arguments {
    NoisyFrame frame;
    GUIDE normals; // the normal that weighs taps, and the depth
    GUIDE surface; // the geometric normal, and the depth
    GUIDE marks; // the ID, the roughness and the depth's gradient
    Source oldSurface;
    Source oldMarks;
    float albedoFloor;
    float fireflyRatio;
    float chromaWeight;
    float sigmaL;
    float inverseSigmaZ; // 0 without the depth weight
    float sigmaN; // 0 without the normal weight
    bool byGradient;
    bool byShadingNormal;
    bool idWeight;
    bool luminanceWeight;
    bool varianceGuidance;
    bool varianceBlur;
    bool variancePropagation;
    float declared[MAX_PARAMETERS];
};

// A whole pixel, to take components from: Mesa 22 can read the wrong one when it is loaded alone.
vec4 fetch(Source from, int at) {
    return from.at[at];
}

bool onScreen(ivec2 pixel) {
    return all(lessThan(uvec2(pixel), uvec2(frame.width, frame.height)));
}

int indexOf(ivec2 pixel) {
    return pixel.y * frame.width + pixel.x;
}

// So that a tap can be loaded before it is known to count.
int nearestIndex(ivec2 pixel) {
    return indexOf(clamp(pixel, ivec2(0), ivec2(frame.width, frame.height) - 1));
}

// The first constants of a kernel that includes svgf/edges.glsl.
#define SPATIAL Source source; Target target; float roughnessTolerance
