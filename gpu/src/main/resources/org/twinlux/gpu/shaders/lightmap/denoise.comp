#version 460
// One a-trous pass within each chart. As a texel's error falls, so do its tolerance of luminance and its spacing.
#include "lightmap/plane.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    int level;
    int source;
    int target;
};

const float B3[3] = float[](0.375, 0.25, 0.0625);
const float SIGMA = 4.0;

// A few buckets give a rough variance, so it is blurred over 3x3 texels.
float smoothVariance(int texel) {
    vec2 sums = vec2(0.0);
    for (int i = 0; i < 9; i++) {
        ivec2 offset = offsetOf(i, 1);
        float variance = tap(atlas, stores[source], texel, offset).w;
        sums += variance >= 0.0 ? float((2 - abs(offset.x)) * (2 - abs(offset.y))) * vec2(variance, 1.0) : vec2(0.0);
    }
    return sums.x / sums.y;
}

vec4 filtered(int texel, float y) {
    float deviation = sqrt(smoothVariance(texel));
    float need = min(deviation / (tolerance * abs(y) + MIN_NORMAL), 1.0);
    int spacing = max(int(need * float(1 << level) + 0.5), 1);
    float sharpness = 1.0 / (SIGMA * deviation + 1e-10);
    vec4 sums = vec4(0.0);
    float total = 0.0;
    for (int i = 0; i < 25; i++) {
        ivec2 offset = offsetOf(i, 2);
        vec4 other = tap(atlas, stores[source], texel, spacing * offset);
        if (other.w >= 0.0) {
            float weight = B3[abs(offset.x)] * B3[abs(offset.y)] * exp(-abs(luminance(other.rgb) - y) * sharpness);
            sums += weight * vec4(other.rgb, weight * other.w);
            total += weight;
        }
    }
    return sums / vec4(vec3(total), total * total);
}

void main() {
    int texel = int(invocation());
    if (texel < endInvocation) {
        vec4 value = stores[source].at[texel];
        bool settled = value.w < 0.0 || tallies.at[texel].converged > 0.0;
        stores[target].at[texel] = settled ? value : filtered(texel, luminance(value.rgb));
    }
}
