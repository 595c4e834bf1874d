// How far other pixels can be taken for the surface of one: the weights w_z w_n of the filters.
#include "splat/arguments.glsl"

// A step in depth of this many pixel widths is always tolerated.
const float SLACK = 0.5;

struct Edges {
    vec3 normal;
    float depth;
    vec2 slope;
};

Edges edgesAt(int at) {
    vec4 guide = planes[PLANE_GUIDE].at[at];
    return Edges(guide.xyz, guide.w, planes[PLANE_SLOPE].at[at].xy);
}

float edgeWeight(Edges edges, vec3 normal, float depthStep, float tolerance) {
    // Rounding must not make a normal differ from itself.
    float cosine = clamp(dot(edges.normal, normal) + 1e-6, 1e-9, 1.0);
    return exp(sigmaNormal * log(cosine) - abs(depthStep) / (sigmaDepth * tolerance + SLACK * view.pitch * spanAt(view, edges.depth)));
}

// For a tap of the spatial filter, at an offset in pixels.
float alongSlope(Edges edges, vec4 guide, vec2 offset) {
    return edgeWeight(edges, guide.xyz, guide.w - edges.depth, abs(dot(edges.slope, offset)));
}

// For a pixel close by, which should lie in the point's plane to within the slope of one pixel.
float inPlane(Edges edges, vec4 guide, vec2 offset) {
    return edgeWeight(edges, guide.xyz, guide.w - (edges.depth + dot(edges.slope, offset)), length(edges.slope));
}
