// Draws rays that leave the lights.
#include "light/area_lights.glsl"
#include "light/sky.glsl"
#include "light/spots.glsl"

struct Emission {
    Ray ray; // of unit length
    vec3 flux; // in W: the mean over samples is the flux of all the lights
};

Ray rayFrom(vec3 origin, vec3 direction) {
    return Ray(origin, direction, INFINITY, -1, -1);
}

Emission leaveShape(Light light, uvec2 bits, vec2 u) {
    Surface point = sampleShape(light, bits, 0.0, vec3(0.0));
    vec3 direction = frameAround(point.normal) * sampleCosineHemisphere(u);
    return Emission(spawn(point, direction), areaRadiance(light, point) * (PI / densityByArea(light, point)));
}

Emission leaveSpot(Light light, vec2 u) {
    Spot spot = scene.spots.at[light.index];
    float drop = 2.0 * square(sinTurns(spot.cutoffAngle / (4.0 * PI)));
    vec3 world = spot.frame.linear * sampleSphere(vec2(0.5 * u.x * drop, u.y));
    float range = length(world);
    // A frame that scales unevenly stretches solid angle.
    float stretch = abs(determinant(spot.frame.linear)) / (range * range * range);
    vec3 flux = light.color.color * (2.0 * PI * drop * stretch) * beam(spot, world / range);
    return Emission(rayFrom(light.vector, world / range), flux);
}

// Starts on the disk that the scene presents to the arriving light.
Emission enterScene(vec3 towardsLight, vec3 irradiance, vec2 u) {
    vec3 offset = frameAround(towardsLight) * sampleDisk(u) + towardsLight;
    return Emission(rayFrom(scene.center + scene.radius * offset, -towardsLight), irradiance * (PI * square(scene.radius)));
}

// Picks a light and a ray, unless it carries nothing. The bits choose a point on a shape or in the sky, or how far
// a light with a range reaches; u chooses a direction or, for a distant light, a point across the scene.
bool sampleEmission(Cdf picks, uint pick, uvec2 bits, vec2 u, out Emission e) {
    e = Emission(rayFrom(vec3(0.0), vec3(1.0)), vec3(0.0));
    if (picks.size == 0) {
        return false;
    }
    int index = choose(picks, pick);
    Light light = scene.lights.at[index];
    if (lightIs(light, LIGHT_MESH_AREA) || lightIs(light, LIGHT_QUADRIC_AREA)) {
        e = leaveShape(light, bits, u);
    } else if (lightIs(light, LIGHT_POINT)) {
        e = Emission(rayFrom(light.vector, sampleSphere(u)), 4.0 * PI * light.color.color);
    } else if (lightIs(light, LIGHT_SPOT)) {
        e = leaveSpot(light, u);
    } else if (lightIs(light, LIGHT_DIRECTIONAL)) {
        e = enterScene(light.vector, light.color.color, u);
    } else if (hasLight(LIGHT_CONSTANT_SKY) || hasLight(LIGHT_SKY_MAP)) {
        LightSample arriving = noLight(index);
        sampleSky(bits, arriving);
        e = enterScene(arriving.direction, arriving.pdf > 0.0 ? arriving.radiance / arriving.pdf : vec3(0.0), u);
    }
    if ((lightIs(light, LIGHT_POINT) || lightIs(light, LIGHT_SPOT)) && light.inverseRange2 > 0.0) {
        // The ray gets beyond a distance with the chance rangeWindow.
        e.ray.tMax = sqrt(sqrt(float((bits.x >> 8) + 1u) / 16777216.0) / light.inverseRange2);
    }
    e.flux /= probability(picks, index);
    return sum(e.flux) > 0.0;
}
