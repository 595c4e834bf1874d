#version 460
// A path from a probe. It has a texel of distances to itself.
#include "cache/training.glsl"

const float FARTHEST = 2.0; // in spacings: no point that a probe serves is farther

bool scattered = false;

// What the path gathered before it first scattered is direct light.
int judgeCutoff(inout Path path, SampleStream stream, Surface surface, Bsdf bsdf, out vec3 unused) {
    unused = vec3(0.0);
    path.radiance = scattered ? path.radiance : vec3(0.0);
    scattered = true;
    return GOES_ON;
}

// A point of the octahedron, within a texel.
vec3 aim(int texel, SampleStream stream) {
    vec2 jitter = vec2(random(stream, 0, DIM_LENS_U), random(stream, 0, DIM_LENS_V));
    vec2 uv = (vec2(texel % PROBES_MAP_SIDE, texel / PROBES_MAP_SIDE) + jitter) * (2.0 / PROBES_MAP_SIDE) - 1.0;
    float z = 1.0 - abs(uv.x) - abs(uv.y);
    return vec3(uv - vec2(signOf(uv.x), signOf(uv.y)) * max(-z, 0.0), z);
}

void measure(int probe, int texel, Hit hit) {
    int at = PROBES_STRIDE * probe + PROBES_MOMENTS + 3 * texel;
    float range = exists(hit) ? min(hit.t / cache.spacing, FARTHEST) : FARTHEST;
    cache.at[at] = mix(cache.at[at], range, probeBlend(probe));
    cache.at[at + 1] = mix(cache.at[at + 1], range * range, probeBlend(probe));
    cache.at[at + 2] = mix(cache.at[at + 2], exists(hit) ? 0.0 : 1.0, probeBlend(probe));
}

void main() {
    if (invocation() >= endInvocation) {
        return;
    }
    int update = int(invocation()) / PROBES_RAYS;
    int texel = int(invocation()) % PROBES_RAYS;
    int probe = probeOfUpdate(update);
    ivec3 counts = cache.probeCounts;
    SampleStream stream;
    Path path = startTraining(stream);
    vec3 p = aim(texel, stream);
    vec3 place = vec3(probe % counts.x, probe / counts.x % counts.y, probe / (counts.x * counts.y));
    path.previous = cache.firstProbe + cache.spacing * place;
    path.ray = Ray(path.previous, normalize(p), INFINITY, -1, -1);
    path.depth = PROBES_FIRST_DEPTH;
    uint rays = 0u;
    for (; path.depth > 0; rays++) {
        Hit hit = castRay(path);
        if (rays == 0u) {
            measure(probe, texel, hit);
        }
        arrive(path, stream, hit, rays);
    }
    float solidAngle = 4.0 / PROBES_RAYS / (dot(p, p) * length(p));
    for (int i = 0; i < PROBES_HARMONICS && scattered && isFinite(path.radiance); i++) {
        float weight = cache.scale * solidAngle * harmonic(i, normalize(p));
        addScaled(3 * (PROBES_HARMONICS * update + i), weight * path.radiance);
    }
    finishTraining(rays);
}
