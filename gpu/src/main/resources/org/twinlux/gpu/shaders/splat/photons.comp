#version 460
// Traces photons, and stores them wherever they land after a bounce. An invocation takes several in turn, a ray at a
// time, so that its lane stays busy when roulette ends one early.
#include "splat/photon.glsl"
#include "splat/pyramid.glsl"

#include "bsdf/adjoint.glsl"
#include "light/emissions.glsl"
#include "random/sample_stream.glsl"
#include "trace/trace.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

struct Flight {
    int vertex; // the number of the one that the ray is looking for, from 1; 0 once the photon has ended
    int crossings; // masks crossed since the last vertex
    int texel; // that holds the first vertex, or -1
    Ray ray;
    vec3 power;
    float range; // flown since the last vertex
};

// Each light has a run of consecutive photons.
Flight start(SampleStream stream) {
    Flight flight = Flight(0, 0, -1, rayFrom(vec3(0.0), vec3(1.0)), vec3(0.0), 0.0);
    uint pick = lightPicks.size > 1 ? uint(pack64(uvec2(pickOffset, stream.index)) / uint64_t(photonCount)) : 0u;
    vec2 u = vec2(random(stream, 0, DIM_BSDF_U), random(stream, 0, DIM_BSDF_V));
    float share = powerFactor / float(photonCount);
    int map = HAS_MAPS != 0 && lightPicks.size > 0 ? mappedLights.at[mapCount + choose(lightPicks, pick)] : -1;
    if (map < 0) {
        uvec2 bits = uvec2(randomBits(stream, 0, DIM_LIGHT_U), randomBits(stream, 0, DIM_LIGHT_V));
        Emission e;
        flight.vertex = int(sampleEmission(lightPicks, pick, bits, u, e));
        flight.ray = e.ray;
        flight.power = e.flux * share;
    } else if (pyramidNode(map, 1) > 0.0) {
        int texel = warp(map, u);
        float chance = pyramidNode(map, texelsPerMap + texel) / pyramidNode(map, 1);
        flight.vertex = 1;
        flight.texel = map * texelsPerMap + texel;
        flight.ray.direction = texels.at[flight.texel].direction;
        flight.power = texels.at[flight.texel].flux * (share / (float(texelsPerMap) * chance));
    }
    return flight;
}

// There is no roulette at the first vertex. It keeps the largest channel of the power from falling.
bool bounce(inout Flight flight, SampleStream stream, Surface surface, Bsdf bsdf) {
    vec2 u = vec2(random(stream, flight.vertex, DIM_BSDF_U), random(stream, flight.vertex, DIM_BSDF_V));
    Scatter s;
    if (!sampleAdjointBsdf(surface, bsdf, u, random(stream, flight.vertex, DIM_LOBE), s)) {
        return false;
    }
    vec3 reflected = flight.power * s.value;
    if (!isFinite(reflected)) {
        count(COUNT_DROPPED, 1u);
        return false;
    }
    float survival = roulette && flight.vertex > 1 ? min(1.0, largest(reflected) / largest(flight.power)) : 1.0;
    bool survives = largest(reflected) > 0.0 && random(stream, flight.vertex, DIM_ROULETTE) < survival;
    flight = Flight(flight.vertex + 1, 0, -1, spawn(surface, s.wi), reflected / survival, 0.0);
    return survives;
}

// Whether the photon has another ray to cast.
bool land(inout Flight flight, SampleStream stream, inout uint rays) {
    bool mapped = HAS_MAPS != 0 && flight.texel >= 0;
    rays += uint(!mapped);
    Hit hit = mapped ? texels.at[flight.texel].hit : trace(flight.ray);
    if (!exists(hit)) {
        return false;
    }
    Surface surface = surfaceAt(hit);
    vec3 wi = -flight.ray.direction;
    float choice = mapped ? texels.at[flight.texel].choice
        : hasPart(PART_MASKED) && flight.crossings > 0 ? randomAtMask(stream, flight.vertex, false, flight.crossings)
        : random(stream, flight.vertex, DIM_BLEND);
    Bsdf bsdf;
    int outcome = prepareAdjointBsdf(surface, -wi, choice, bsdf);
    if (hasPart(PART_MASKED) && outcome == CROSSES) {
        float left = flight.ray.tMax - hit.t;
        flight = Flight(flight.vertex, flight.crossings + 1, -1, spawn(surface, -wi), flight.power, flight.range + hit.t);
        flight.ray.tMax = left;
        return true;
    }
    if (flight.vertex > 1) {
        offer(Photon(surface.position, flight.range + hit.t, flight.power, signOf(dot(surface.normal, wi)) * surface.normal, wi));
    }
    return outcome == SCATTERS && flight.vertex <= bounces && bounce(flight, stream, surface, bsdf);
}

void main() {
    uint first = invocation() * PHOTONS_PER_INVOCATION;
    uint end = invocation() < endInvocation ? min(first + PHOTONS_PER_INVOCATION, uint(photonCount)) : first;
    SampleStream stream = startStream(seed, photonStream, first);
    Flight flight;
    flight.vertex = 0;
    uint rays = 0u;
    while (stream.index < end) {
        if (flight.vertex == 0) {
            flight = start(stream);
        }
        if (flight.vertex == 0 || !land(flight, stream, rays)) {
            flight.vertex = 0;
            stream.index++;
        }
    }
    count(COUNT_PHOTONS, rays);
    reportCuts();
}
