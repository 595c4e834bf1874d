#version 460
// One level of the a-trous filter. What it takes away is clipped to the spread under its taps, and given back last.
#include "splat/edges.glsl"

// An irradiance's plane is followed by that of its direction.
layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    int spacing;
    int source;
    int target;
    bool last;
};

float b3Spline(int offset) {
    return offset == 0 ? 6.0 : abs(offset) == 1 ? 4.0 : 1.0;
}

void main() {
    ivec2 pixel;
    if (invocation() >= endInvocation || !pixelOf(invocation(), view.size, pixel)) {
        return;
    }
    int at = indexOf(pixel);
    Plane light = planes[source];
    Plane directions = planes[source + 1];
    Edges edges = edgesAt(at);
    vec4 center = light.at[at];
    // Sums of differences from the centre, whose variance loses no digits.
    vec3 offsets = vec3(0.0);
    vec3 squares = vec3(0.0);
    vec3 direction = vec3(0.0);
    float total = 0.0;
    for (int y = -2; y <= 2; y++) {
        for (int x = -2; x <= 2; x++) {
            ivec2 wanted = pixel + spacing * ivec2(x, y);
            ivec2 inside = clamp(wanted, ivec2(0), view.size - 1);
            int tap = indexOf(inside);
            float weight = float(inside == wanted) * b3Spline(x) * b3Spline(y)
                * alongSlope(edges, planes[PLANE_GUIDE].at[tap], vec2(spacing * ivec2(x, y)));
            vec3 offset = light.at[tap].rgb - center.rgb;
            offsets += weight * offset;
            squares += weight * offset * offset;
            direction += weight * directions.at[tap].xyz;
            total += weight;
        }
    }
    vec3 mean = offsets / total;
    vec3 limit = gamma * sqrt(max(squares / total - mean * mean, 0.0));
    vec3 detail = clamp(-mean, -limit, limit) + (spacing > 1 ? planes[PLANE_DETAIL].at[at].rgb : vec3(0.0));
    if (!last) {
        planes[PLANE_DETAIL].at[at] = vec4(detail, 0.0);
    }
    planes[target].at[at] = vec4(max(center.rgb + mean + (last ? detail : vec3(0.0)), 0.0), center.w);
    planes[target + 1].at[at] = vec4(direction / total, 0.0);
}
