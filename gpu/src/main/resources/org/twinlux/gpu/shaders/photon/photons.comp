#version 460
// Traces one photon an invocation, and stores it wherever it lands after a bounce. Its first landing is direct light,
// which is found otherwise.
#include "photon/photon_map.glsl"

#include "bsdf/adjoint.glsl"
#include "light/emissions.glsl"
#include "trace/trace.glsl"

// From this bounce on, roulette ends even a photon that loses nothing, such as one trapped in glass.
const int LAST_FREE_BOUNCE = 16;
const float MAX_LATE_SURVIVAL = 0.95;

// Roulette keeps the largest channel of the flux as it was.
bool bounce(inout Emission photon, SampleStream stream, int segment, Surface surface, Bsdf bsdf) {
    vec2 u = vec2(random(stream, segment, DIM_BSDF_U), random(stream, segment, DIM_BSDF_V));
    Scatter s;
    if (!sampleAdjointBsdf(surface, bsdf, u, random(stream, segment, DIM_LOBE), s)) {
        return false;
    }
    float kept = largest(abs(photon.flux * s.value)) / largest(abs(photon.flux));
    float survival = ROULETTE != 0 ? min(kept, segment < LAST_FREE_BOUNCE ? 1.0 : MAX_LATE_SURVIVAL) : 1.0;
    photon = Emission(spawn(surface, s.wi), photon.flux * s.value / survival);
    return kept > 0.0 && random(stream, segment, DIM_ROULETTE) < survival;
}

// Returns the number of rays.
uint tracePhoton(SampleStream stream) {
    uvec2 bits = uvec2(randomBits(stream, 0, DIM_LIGHT_U), randomBits(stream, 0, DIM_LIGHT_V));
    vec2 u = vec2(random(stream, 0, DIM_BSDF_U), random(stream, 0, DIM_BSDF_V));
    Emission photon;
    bool alive = sampleEmission(lightPicks, randomBits(stream, 0, DIM_LIGHT_PICK), bits, u, photon);
    uint rays = 0u;
    int crossings = 0;
    Hit hit = RAY_START;
    for (int segment = 1; alive && segment <= photonSegments;) {
        rays++;
        hit = traceBeyond(photon.ray, hasPart(PART_MASKED) && crossings > 0 ? hit : RAY_START);
        if (!exists(hit)) {
            break;
        }
        Surface surface = surfaceAt(hit);
        // Also where it goes on through a mask: the camera path meets the mask with its own chance.
        if (segment > 1 && !partIs(surface, PART_SPECULAR)) {
            store(surface.position, surface.normal, photon.ray.direction, photon.flux, segment);
        }
        float choice = crossings > 0 ? randomAtMask(stream, segment, false, crossings) : random(stream, segment, DIM_BLEND);
        Bsdf bsdf;
        int outcome = prepareAdjointBsdf(surface, photon.ray.direction, choice, bsdf);
        if (outcome == CROSSES) {
            crossings++;
        } else {
            alive = outcome == SCATTERS && bounce(photon, stream, segment, surface, bsdf);
            crossings = 0;
            segment++;
        }
    }
    return rays;
}

void main() {
    uint index = firstInvocation + invocationIndex();
    if (index >= endInvocation) {
        return;
    }
    uint carry;
    uint low = uaddCarry(firstPhoton.x, index, carry);
    // Streams of negative numbers belong to no pixel.
    atomicAdd(counters.at[COUNT_RAYS], tracePhoton(startStream(seed, ~(firstPhoton.y + carry), low)));
    reportCuts();
}
