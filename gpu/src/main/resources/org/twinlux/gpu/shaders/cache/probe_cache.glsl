// Indirect light on a grid of probes: what surfaces reflect towards them, but not what lights or the sky emit.
#include "bsdf/bsdf.glsl"
#include "cache/tables.glsl"
#include "math/harmonics.glsl"
#include "path/path.glsl"
#include "random/sample_stream.glsl"

const float PROBE_LIFT = 0.2; // probes are asked whether they see a point this many spacings above the surface
const float LEAST_PROBE_VARIANCE = 1e-4; // of distances, in squared spacings
const float LEAST_PROBE_WEIGHT = 0.01; // probes that weigh less together do not see the point

int probeTexelOf(vec3 direction) {
    vec3 p = direction / (sum(abs(direction)) + MIN_NORMAL);
    vec2 uv = p.z < 0.0 ? vec2(signOf(p.x), signOf(p.y)) * (1.0 - abs(p.yx)) : p.xy;
    ivec2 texel = min(ivec2(0.5 * PROBES_MAP_SIDE * (uv + 1.0)), PROBES_MAP_SIDE - 1);
    return texel.y * PROBES_MAP_SIDE + texel.x;
}

// How squarely a probe faces the surface, times a Chebyshev bound on its seeing it (Majercik et al. 2019).
float probeTrust(int at, vec3 offset, vec3 normal) {
    float facing = 0.5 - 0.5 * dot(offset, normal) / (length(offset) + 1e-6);
    offset += PROBE_LIFT * normal;
    int moments = at + PROBES_MOMENTS + 3 * probeTexelOf(offset);
    float variance = abs(cache.at[moments + 1] - square(cache.at[moments])) + LEAST_PROBE_VARIANCE;
    float bound = variance / (variance + square(max(length(offset) - cache.at[moments], 0.0)));
    return cache.at[at + PROBES_COUNT] == 0.0 ? 0.0 : square(facing) * bound * bound * bound;
}

// Trilinear, among the probes that lie before the surface and see it: its irradiance, and of a direction the
// radiance and the share of open sky.
bool readProbes(vec3 point, vec3 normal, vec3 direction, out vec3 irradiance, out vec3 radiance, out float sky) {
    ivec3 counts = cache.probeCounts;
    vec3 p = (point - cache.firstProbe) * (1.0 / cache.spacing);
    vec3 inside = min(max(p, 0.0), vec3(counts - 1));
    irradiance = radiance = vec3(0.0);
    sky = 0.0;
    float total = 0.0;
    for (int corner = 0; corner < 8 && counts.x > 0; corner++) {
        ivec3 probe = min(ivec3(inside), counts - 2) + ((ivec3(corner) >> ivec3(0, 1, 2)) & 1);
        int at = PROBES_STRIDE * ((probe.z * counts.y + probe.y) * counts.x + probe.x);
        vec3 near = 1.0 - abs(inside - vec3(probe));
        float weight = near.x * near.y * near.z * probeTrust(at, p - vec3(probe), normal);
        total += weight;
        sky += weight * cache.at[at + PROBES_MOMENTS + 3 * probeTexelOf(direction) + 2];
        for (int i = 0; i < PROBES_HARMONICS; i++) {
            vec3 coefficient = weight * cached(at + PROBES_COEFFICIENTS + 3 * i);
            irradiance += coefficient * (harmonic(i, normal) * cosineLobe(i));
            radiance += coefficient * harmonic(i, direction);
        }
    }
    irradiance = max(irradiance, 0.0) / max(total, LEAST_PROBE_WEIGHT);
    radiance = max(radiance, 0.0) / max(total, LEAST_PROBE_WEIGHT);
    sky /= max(total, LEAST_PROBE_WEIGHT);
    return total >= LEAST_PROBE_WEIGHT;
}

// Gives a path the indirect radiance that the probes see along its ray from a distance on, and leaves it the share of
// the sky that they see there. It changes nothing if no probe sees that point.
void standInByProbes(inout Path path, float range) {
    vec3 unused;
    vec3 radiance;
    float sky;
    if (readProbes(path.ray.origin + range * path.ray.direction, vec3(0.0), path.ray.direction, unused, radiance, sky)) {
        path.radiance += path.throughput * radiance;
        path.throughput *= sky;
    }
}

// One BSDF sample weighs irradiance for the diffuse part, and blurred radiance for the rest.
bool reflectedByProbes(vec3 point, Bsdf bsdf, SampleStream stream, int depth, out vec3 radiance) {
    vec2 u = vec2(random(stream, depth, DIM_BSDF_U), random(stream, depth, DIM_BSDF_V));
    Scatter s;
    bool drawn = sampleBsdf(bsdf, u, random(stream, depth, DIM_LOBE), s);
    vec3 irradiance;
    vec3 arriving;
    float sky;
    bool seen = readProbes(point, bsdf.frame[2], drawn ? s.wi : bsdf.frame[2], irradiance, arriving, sky);
    radiance = drawn ? s.diffuse * irradiance / PI + (s.value - s.diffuse) * arriving : vec3(0.0);
    return seen;
}
