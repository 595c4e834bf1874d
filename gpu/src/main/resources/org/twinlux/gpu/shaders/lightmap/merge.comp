#version 460
// Folds a round's samples into their sites' means, in their order. They are summed first, so that a long run loses few
// digits. Invalid paths count in no mean.
#include "lightmap/round.glsl"
#include "lightmap/volume.glsl"
#include "lightmap/welford.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    Round batch;
};

void main() {
    int entry = int(invocation());
    if (entry >= endInvocation) {
        return;
    }
    int site = queue.at[entry];
    bool probe = site >= texelCount;
    Tally t = tallies.at[site];
    vec3 irradiance = vec3(0.0);
    vec3 direction = vec3(0.0);
    vec2 openness = vec2(0.0);
    float valid = 0.0;
    vec3 projections[9];
    for (int i = 0; i < 9; i++) {
        projections[i] = vec3(0.0);
    }
    for (int path = 0, paths = pathsOf(batch, site); path < paths; path++) {
        Sample s = samples.at[entry * batch.size + path];
        vec3 value = s.valueAndSky.rgb;
        countPath(t, s.valueAndSky.w >= 0.0, luminance(value));
        if (s.valueAndSky.w >= 0.0) {
            irradiance += value;
            direction += luminance(value) * s.directionAndOpen.xyz;
            openness += vec2(s.valueAndSky.w, s.directionAndOpen.w);
            valid++;
            if (probe) {
                for (int i = 0; i < 9; i++) {
                    projections[i] += value * harmonic(i, s.directionAndOpen.xyz);
                }
            }
        }
    }
    if (valid > 0.0) {
        t.valid += valid;
        float share = valid / t.valid;
        t.irradiance += share * (irradiance / valid - t.irradiance);
        t.direction += share * (direction / valid - t.direction);
        t.sky += share * (openness.x / valid - t.sky);
        t.open += share * (openness.y / valid - t.open);
        for (int i = 0; i < 9; i++) {
            if (probe && i < harmonics) {
                int at = harmonics * (site - texelCount) + i;
                coefficients.at[at] += share * (projections[i] / valid - coefficients.at[at]);
            }
        }
    }
    tallies.at[site] = t;
    reportCuts();
}
