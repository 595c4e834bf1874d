// The irradiance volume.
#include "lightmap/arguments.glsl"
#include "math/harmonics.glsl"

// What a buried probe weighs, so that it counts where there is no other.
const float LEAST_TRUST = 1e-4;

int probeAt(ivec3 p) {
    return (p.z * probeCounts.y + p.y) * probeCounts.x + p.x;
}

vec3 probePosition(int probe) {
    int row = probe / probeCounts.x;
    return firstProbe + probeSpacing * vec3(probe % probeCounts.x, row % probeCounts.y, row / probeCounts.y);
}

vec3 amongProbes(vec3 point) {
    return clamp((point - firstProbe) / probeSpacing, vec3(0.0), vec3(probeCounts - 1));
}

// One of the probes around a point, by its trilinear weight if u is uniform in the unit cube.
int chooseProbe(vec3 point, vec3 u) {
    return probeAt(min(ivec3(amongProbes(point) + u), probeCounts - 1));
}

float trust(int probe) {
    float valid = tallies.at[texelCount + probe].valid;
    return valid == 0.0 ? 0.0 : LEAST_TRUST + square(square(square(square(valid / tallies.at[texelCount + probe].paths))));
}

// Trilinear, among the probes that have paths. One counts for little if even a few of those were buried.
vec3 volumeIrradiance(vec3 point, vec3 normal) {
    vec3 place = amongProbes(point);
    vec3 result = vec3(0.0);
    float total = MIN_NORMAL;
    for (int corner = 0; corner < 8 && probeCounts.x > 0; corner++) {
        ivec3 p = min(ivec3(place), probeCounts - 2) + ((ivec3(corner) >> ivec3(0, 1, 2)) & 1);
        int probe = probeAt(p);
        vec3 near = 1.0 - abs(place - vec3(p));
        float weight = near.x * near.y * near.z * trust(probe);
        total += weight;
        for (int i = 0; i < harmonics; i++) {
            result += coefficients.at[harmonics * probe + i] * (weight * cosineLobe(i) * harmonic(i, normal));
        }
    }
    return max(result, 0.0) / total;
}
