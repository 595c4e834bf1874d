#version 460
// Casts a ray through a random point of each texel, and weights it by the luminous flux that it reflects. A map covers
// the unit square from which its light draws rays, so one serves all directions of a point light.
#include "splat/pyramid.glsl"

#include "bsdf/adjoint.glsl"
#include "light/emissions.glsl"
#include "random/sample_stream.glsl"
#include "trace/trace.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

// The least albedo by which a texel is weighted if it has a coat or facets, which reflect whatever its colour.
const float MIN_GLOSSY_ALBEDO = 0.05;

// Follows the ray through any masks, and returns the texel's weight. Its hit stays empty unless light leaves it.
float land(Emission e, SampleStream stream, inout Texel texel, inout uint rays) {
    for (int crossings = 0;; crossings++) {
        rays++;
        Hit hit = trace(e.ray);
        if (!exists(hit)) {
            return 0.0;
        }
        Surface surface = surfaceAt(hit);
        float choice = crossings > 0 ? randomAtMask(stream, 1, false, crossings) : random(stream, 1, DIM_BLEND);
        Bsdf bsdf;
        int outcome = prepareAdjointBsdf(surface, e.ray.direction, choice, bsdf);
        if (outcome == SCATTERS) {
            texel = Texel(hit, e.ray.direction, e.flux, choice);
            float least = lobeIs(bsdf.lobe, MATERIAL_DIFFUSE) ? 0.0 : MIN_GLOSSY_ALBEDO * luminance(e.flux);
            return max(luminance(e.flux * albedoOf(bsdf.lobe)), least);
        }
        if (!hasPart(PART_MASKED) || outcome == ABSORBS) {
            return 0.0;
        }
        float left = e.ray.tMax - hit.t;
        e.ray = spawn(surface, e.ray.direction);
        e.ray.tMax = left;
    }
}

void main() {
    int index = int(invocation());
    if (index >= endInvocation) {
        return;
    }
    int map = index / texelsPerMap;
    int within = index % texelsPerMap;
    int light = mappedLights.at[map];
    SampleStream stream = startStream(seed, texelStream, uint(index));
    vec2 jitter = vec2(random(stream, 0, DIM_BSDF_U), random(stream, 0, DIM_BSDF_V));
    vec2 u = min((vec2(columnOf(within), columnOf(within >> 1)) + jitter) / float(1 << rsmLevels), ALMOST_ONE);
    Texel texel = Texel(noHit(0.0), vec3(0.0), vec3(0.0), 0.0);
    float weight = 0.0;
    uint rays = 0u;
    uvec2 bits = uvec2(randomBits(stream, 0, DIM_LIGHT_U), 0u);
    Emission e;
    if (lightPicks.size > 0 && probability(lightPicks, light) > 0.0
            && sampleEmission(lightPicks, uint(cdfSum(lightPicks, light)) << 2, bits, u, e)) {
        weight = land(e, stream, texel, rays);
    }
    texels.at[index] = texel;
    pyramidNode(map, texelsPerMap + within) = warping ? weight : 1.0;
    count(COUNT_RSM, rays);
    reportCuts();
}
