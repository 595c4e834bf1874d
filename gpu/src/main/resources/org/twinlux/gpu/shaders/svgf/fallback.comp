#version 460
// Takes the variance of a short history from the moments of 7x7 pixels.
#include "svgf/arguments.glsl"

layout(push_constant, scalar) uniform Step {
    SPATIAL;
    Source moments;
    float frames;
    float luminanceScale;
    bool boosted;
};

#include "svgf/edges.glsl"

vec4 estimate(ivec2 pixel, vec4 light, vec3 own) {
    Centre centre = centreAt(indexOf(pixel), light, 1, luminanceScale);
    float total = light.w < 0.0 ? 0.0 : 1.0;
    vec3 color = light.rgb;
    vec2 m = own.xy;
    // A row at a time: the whole of it unrolled would only take registers from the pixels that are copied.
    [[dont_unroll]] for (int y = -3; y <= 3; y++) {
        [[unroll]] for (int x = -3; x <= 3; x++) {
            ivec2 other = pixel + ivec2(x, y);
            int at = nearestIndex(other);
            vec4 tap = source.at[at];
            float weight = weigh(centre, x == 0 && y == 0 ? vec2(1.0) : vec2(x, y), at, tap);
            weight = onScreen(other) && other != pixel ? weight : 0.0;
            total += weight;
            color += weight * tap.rgb;
            m += weight * fetch(moments, at).xy;
        }
    }
    if (total == 0.0) {
        return light;
    }
    m /= total;
    precise float variance = m.y - m.x * m.x;
    float boost = boosted ? frames / max(own.z, 1.0) : 1.0;
    return vec4(boosted || light.w < 0.0 ? color / total : light.rgb, boost * max(variance, 0.0));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (onScreen(pixel)) {
        int at = indexOf(pixel);
        vec4 light = source.at[at];
        vec3 own = fetch(moments, at).xyz;
        target.at[at] = own.z < frames && light.w != ABSENT ? estimate(pixel, light, own) : light;
    }
}
