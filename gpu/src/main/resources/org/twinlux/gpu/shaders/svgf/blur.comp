#version 460
// One a-trous pass, or the baseline's blur.
#include "svgf/arguments.glsl"

layout(push_constant, scalar) uniform Step {
    SPATIAL;
    int level; // taps lie 2^level pixels apart
    float epsilon;
    float fixedDeviation;
    int signals;
};

#include "svgf/edges.glsl"

#if USERS_WEIGHT
#include "svgf/tap.glsl"
#include "svgf/users_edge_weight.glsl"
#endif

const vec3 TAPS[] = STENCIL; // the offset and the weight of each but the centre, whose weight is 1

// Of the luminance: the moments resolve no less, and without it rounding would decide the weights.
const float LEAST_DEVIATION = 1e-3;

float guidingDeviation(ivec2 pixel, vec3 color) {
    float variance = 0.0;
    float total = MIN_NORMAL;
    [[unroll]] for (int tap = 0; tap < 9; tap++) {
        ivec2 offset = ivec2(tap % 3, tap / 3) - 1;
        float other = fetch(source, nearestIndex(pixel + offset)).w;
        bool counts = onScreen(pixel + offset) && other >= 0.0 && (varianceBlur || tap == 4);
        float weight = counts ? float((2 - abs(offset.x)) * (2 - abs(offset.y))) : 0.0;
        variance += weight * other;
        total += weight;
    }
    return sqrt(variance / total + epsilon + square(LEAST_DEVIATION * luminance(color)));
}

vec4 blur(ivec2 pixel, vec4 light) {
    float deviation = varianceGuidance ? guidingDeviation(pixel, light.rgb) : fixedDeviation;
    Centre centre = centreAt(indexOf(pixel), light, 1 << level, luminanceWeight ? 1.0 / (sigmaL * deviation) : 0.0);
    float total = light.w < 0.0 ? 0.0 : 1.0;
    vec4 sums = total * light;
    [[unroll]] for (int i = 0; i < TAPS.length(); i++) {
        ivec2 other = pixel + (ivec2(TAPS[i].xy) << level);
        int at = nearestIndex(other);
        vec4 tap = source.at[at];
        float weight = TAPS[i].z * weigh(centre, TAPS[i].xy, at, tap);
        weight = onScreen(other) ? weight : 0.0;
#if USERS_WEIGHT
        float more = weight > 0.0 ? edgeWeight(tapAt(pixel, light), tapAt(other, tap)) : 0.0;
        weight *= isFinite(vec3(more)) ? max(more, 0.0) : 0.0;
#endif
        total += weight;
        sums += weight * vec4(tap.rgb, weight * tap.w);
    }
    if (total < 1e-15) {
        return light;
    }
    return vec4(sums.rgb / total, variancePropagation || light.w < 0.0 ? sums.w / (total * total) : light.w);
}

void main() {
    // A group's rows lie as far apart as its taps do, so that they read the same rows.
    uvec2 group = gl_WorkGroupID.xy;
    uint row = (((group.y >> level) * GROUP_HEIGHT + gl_LocalInvocationID.y) << level) + (group.y & ((1u << level) - 1u));
    ivec2 pixel = ivec2(gl_GlobalInvocationID.x, row);
    if (onScreen(pixel)) {
        vec4 light = source.at[indexOf(pixel)];
        target.at[indexOf(pixel)] = light.w == ABSENT ? light : blur(pixel, light);
    }
}
