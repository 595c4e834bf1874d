#version 460
// Makes a plane of three floats of each texel's tally, with the variance of its irradiance.
#include "lightmap/plane.glsl"
#include "lightmap/welford.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    int field;
    int target;
};

// Over 3x3 texels. With fewer than three values there, the error is taken to be as large as they are.
float spatialVariance(int texel) {
    vec3 sums = vec3(0.0); // of the luminance to the powers 0, 1 and 2
    for (int i = 0; i < 9; i++) {
        int other = neighbour(atlas, texel, offsetOf(i, 1));
        if (other >= 0 && tallies.at[other].valid > 0.0) {
            float y = luminance(tallies.at[other].irradiance);
            sums += vec3(1.0, y, y * y);
        }
    }
    return sums.x < 3.0 ? sums.z / sums.x : max(sums.z - sums.y * sums.y / sums.x, 0.0) / (sums.x - 1.0);
}

void main() {
    int texel = int(invocation());
    if (texel < endInvocation) {
        Tally t = tallies.at[texel];
        vec3 color = stores[STORE_TALLIES].at[(TALLY_STRIDE * texel + field) / 4].rgb;
        stores[target].at[texel] =
            t.valid == 0.0 ? EMPTY : vec4(color, t.buckets < 2.0 ? spatialVariance(texel) : variance(t) / t.valid);
    }
}
