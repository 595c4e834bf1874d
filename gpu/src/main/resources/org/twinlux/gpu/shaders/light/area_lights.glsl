// Samples emitting shapes: a sphere by the cone that it fills, and all else by area.
#include "light/light_sample.glsl"
#include "math/cdf.glsl"
#include "math/warps.glsl"
#include "random/sample_stream.glsl"
#include "surface/surface.glsl"
#include "surface/textures.glsl"

// From a sphere's own surface, or inside it, there is no cone.
const float WIDEST_CONE = 0.999;

// The squared sine of the half angle that the light fills, or 0 if it is sampled by area.
float coneSinSquared(Light light, vec3 from) {
    if (!lightIs(light, LIGHT_QUADRIC_AREA)) {
        return 0.0;
    }
    vec3 span = scene.placements.at[light.index].frame.origin - from;
    float radius2 = square(light.sphereRadius);
    return radius2 < WIDEST_CONE * dot(span, span) ? radius2 / dot(span, span) : 0.0;
}

float oneMinusCos(float sin2) {
    return sin2 / (1.0 + sqrt(1.0 - sin2));
}

vec3 areaRadiance(Light light, Surface at) {
    return HAS_TEXTURED_LIGHTS != 0 ? paintAt(light.color, at) : light.color.color;
}

// Of sampleShape outside a cone, by area in the world.
float densityByArea(Light light, Surface at) {
    return lightIs(light, LIGHT_MESH_AREA) ? light.density : light.density / at.stretch;
}

// Of sampling a point of this light from another point.
float areaDensity(Light light, Surface at, vec3 from) {
    float sin2 = coneSinSquared(light, from);
    if (sin2 > 0.0) {
        return 1.0 / (2.0 * PI * oneMinusCos(sin2));
    }
    vec3 span = at.position - from;
    float distance2 = dot(span, span);
    float cosine = abs(dot(at.normal, span)) * inversesqrt(distance2);
    return densityByArea(light, at) * distance2 / cosine;
}

// A point in the quadric's own frame.
vec3 sampleQuadric(Light light, vec2 u, float sin2Max, vec3 from) {
    if (sin2Max > 0.0) {
        float drop = u.x * oneMinusCos(sin2Max);
        float sin2 = drop * (2.0 - drop);
        // The angle at the centre between the viewer and the point that this direction meets.
        float chord = safeSqrt(1.0 - sin2 / sin2Max);
        float cosAlpha = sin2 * inversesqrt(sin2Max) + (1.0 - drop) * chord;
        float sinAlpha = sqrt(sin2) * ((1.0 - drop) * inversesqrt(sin2Max) - chord);
        Affine frame = scene.placements.at[light.index].frame;
        return frame.inverse * (frameAround(normalize(from - frame.origin)) * circle(u.y, sinAlpha, cosAlpha));
    }
    int quadric = scene.placements.at[light.index].quadric;
    return quadric == QUADRIC_SPHERE ? sampleSphere(u) : quadric == QUADRIC_DISK ? sampleDisk(u) : circle(u.y, 1.0, u.x);
}

// A point within a sphere's cone if sin2Max is positive; else uniform over a mesh, or over a quadric in its own frame.
Surface sampleShape(Light light, uvec2 bits, float sin2Max, vec3 from) {
    vec2 u = vec2(unit(bits.x), unit(bits.y));
    if (!hasLight(LIGHT_QUADRIC_AREA) || lightIs(light, LIGHT_MESH_AREA)) {
        int choice = choose(light.triangles, bits.x);
        float root = sqrt(remainder(light.triangles, bits.x, choice));
        Surface point = onTriangle(light.index + choice, root * vec2(1.0 - u.y, u.y));
        if (HAS_COPIES != 0 && light.placement >= 0) {
            place(point, light.placement);
        }
        return point;
    }
    Surface point = onUnitQuadric(light.index, sampleQuadric(light, u, sin2Max, from));
    place(point, light.index);
    return point;
}

void sampleArea(Light light, vec3 from, uvec2 bits, inout LightSample s) {
    Surface point = sampleShape(light, bits, coneSinSquared(light, from), from);
    vec3 span = point.position - from;
    float range = length(span);
    s.direction = span / range;
    if (dot(point.normal, span) < 0.0) {
        // A long ray's own rounding adds to the light's.
        s.target = point.position + (point.offset + 8.0 * EPSILON * range) * point.normal;
        s.radiance = areaRadiance(light, point);
        s.pdf = areaDensity(light, point, from);
    }
}
