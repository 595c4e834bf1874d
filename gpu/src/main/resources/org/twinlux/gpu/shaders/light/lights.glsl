// Draws directions towards the lights, and says what any other direction finds and how likely it was to be drawn.
// The kernel's arguments must declare the Cdf "lightPicks", of size 0 if there is nothing to pick.
// If it defines LIGHT_TREE, picks also depend on the receiver's side: the normal of the only side on which it takes
// light, or zero. A sample and the densities that it is weighed against must be given the same.
#include "light/area_lights.glsl"
#include "light/sky.glsl"
#include "light/spots.glsl"
#include "light/tree_picks.glsl"

// A point light may be placed exactly on a surface, so its shadow rays stop this share of the way short.
const float POINT_CLEARANCE = 1.0 / 65536.0;

const bool HAS_AREA_LIGHTS = hasLight(LIGHT_MESH_AREA) || hasLight(LIGHT_QUADRIC_AREA);
const bool HAS_SKY = hasLight(LIGHT_CONSTANT_SKY) || hasLight(LIGHT_SKY_MAP);

// Without the tree.
float pickProbability(int light) {
    return lightPicks.size > 0 ? probability(lightPicks, light) : 0.0;
}

float pickChance(int light, int triangle, vec3 from, vec3 side) {
#ifdef LIGHT_TREE
    return chanceByTree(light, triangle, from, side);
#else
    return pickProbability(light);
#endif
}

void shineFrom(Light light, vec3 from, inout LightSample s) {
    vec3 span = light.vector - from;
    float distance2 = dot(span, span);
    s.delta = true;
    float window = rangeWindow(light, distance2);
    s.pdf = distance2 > 0.0 && window > 0.0 ? 1.0 : 0.0;
    s.direction = normalize(span);
    s.target = light.vector - POINT_CLEARANCE * span;
    s.radiance = light.color.color * (window / distance2);
}

// A direction towards one light, which the caller has picked with this probability.
bool sampleLight(int index, float chance, vec3 from, uvec2 bits, out LightSample s) {
    s = noLight(index);
    Light light = scene.lights.at[s.light];
    if (lightIs(light, LIGHT_MESH_AREA) || lightIs(light, LIGHT_QUADRIC_AREA)) {
        sampleArea(light, from, bits, s);
    } else if (lightIs(light, LIGHT_CONSTANT_SKY) || lightIs(light, LIGHT_SKY_MAP)) {
        sampleSky(bits, s);
    } else if (lightIs(light, LIGHT_DIRECTIONAL)) {
        s = LightSample(light.vector, light.color.color, vec3(0.0), 1.0, 1.0, s.light, true, true);
    } else if (hasLight(LIGHT_POINT) || hasLight(LIGHT_SPOT)) {
        shineFrom(light, from, s);
        if (lightIs(light, LIGHT_SPOT)) {
            s.radiance *= beam(scene.spots.at[light.index], -s.direction);
        }
    }
    s.density = s.pdf;
    s.pdf *= chance;
    return s.pdf > 0.0 && isFinite(vec3(s.pdf));
}

// Returns the pick's probability. The light tree also narrows the bits down to the part of a mesh that it picked.
float pickLight(vec3 from, vec3 side, uint pick, out int light, inout uint bitsU) {
#ifdef LIGHT_TREE
    return pickByTree(from, side, pick, light, bitsU);
#else
    light = choose(lightPicks, pick);
    return probability(lightPicks, light);
#endif
}

// Picks a light and a direction towards it, from three sets of 32 random bits. False if it finds no light.
bool sampleLights(vec3 from, vec3 side, uint pick, uvec2 bits, out LightSample s) {
    s = noLight(0);
    if (lightPicks.size == 0) {
        return false;
    }
    int light;
    float chance = pickLight(from, side, pick, light, bits.x);
    return chance > 0.0 && sampleLight(light, chance, from, bits, s);
}

// The radiance and density of a surface that a ray met. False if it emits nothing that way.
bool emitted(Surface surface, vec3 from, vec3 side, vec3 direction, out LightSample s) {
    s = noLight(surface.part.light);
    if (!HAS_AREA_LIGHTS || s.light < 0 || dot(surface.normal, direction) >= 0.0) {
        return false;
    }
    Light light = scene.lights.at[s.light];
    float pick = pickChance(s.light, surface.triangle, from, side);
    s.radiance = areaRadiance(light, surface);
    s.density = pick > 0.0 ? areaDensity(light, surface, from) : 0.0;
    s.pdf = pick * s.density;
    return true;
}

// The radiance and density of a ray that left the scene. False if there is no sky.
bool escaped(vec3 from, vec3 side, vec3 direction, out LightSample s) {
    s = noLight(scene.skyLight);
    if (!HAS_SKY) {
        return false;
    }
    s.direction = direction;
    evaluateSky(s);
    s.density = s.pdf;
    s.pdf *= pickChance(s.light, -1, from, side);
    return true;
}

// For a receiver that takes light on both sides.
bool sampleLights(vec3 from, uint pick, uvec2 bits, out LightSample s) {
    return sampleLights(from, vec3(0.0), pick, bits, s);
}

bool emitted(Surface surface, vec3 from, vec3 direction, out LightSample s) {
    return emitted(surface, from, vec3(0.0), direction, s);
}

#ifndef LIGHT_TREE
bool escaped(vec3 direction, out LightSample s) {
    return escaped(vec3(0.0), vec3(0.0), direction, s);
}
#endif
