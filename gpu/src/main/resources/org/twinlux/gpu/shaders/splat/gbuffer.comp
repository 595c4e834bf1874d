#version 460
// Finds the surface behind each pixel's centre. It looks through a mask wherever that is not fully opaque.
#include "splat/arguments.glsl"

#include "bsdf/bsdf.glsl"
#include "trace/trace.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

// Bounds the slope of a surface that is seen edge on.
const float MIN_COS = 0.01;

bool findSurface(Ray ray, out Surface surface, inout uint rays) {
    while (true) {
        rays++;
        Hit hit = trace(ray);
        if (!exists(hit)) {
            return false;
        }
        surface = surfaceAt(hit);
        Bsdf bsdf;
        if (!partIs(surface, PART_MASKED) || prepareBsdf(surface, ray.direction, ALMOST_ONE, bsdf) != CROSSES) {
            return true;
        }
        float remaining = ray.tMax - hit.t;
        ray = spawn(surface, ray.direction);
        ray.tMax = remaining;
    }
}

void main() {
    ivec2 pixel;
    if (invocation() >= endInvocation || !pixelOf(invocation(), view.size, pixel)) {
        return;
    }
    vec3 sight = sightThrough(vec2(pixel) + 0.5);
    vec3 world = view.frame.linear * sight;
    vec3 back = -normalize(world);
    vec3 eye = pointToWorld(view.frame, behindFilm(vec2(pixel) + 0.5, 0.0));
    Ray ray = Ray(eye + view.nearClip * world, -back, (view.farClip - view.nearClip) * length(world), -1, -1);
    vec3 position = eye - horizon * back;
    vec3 before = position;
    vec3 normal = back;
    vec3 shadingNormal = back;
    Surface surface;
    uint rays = 0u;
    if (findSurface(ray, surface, rays)) {
        position = surface.position;
        before = pointToWorld(motions.at[surface.placement >= 0 ? surface.placement : placementCount + surface.partIndex], position);
        float side = signOf(dot(surface.normal, back));
        normal = side * surface.normal;
        shadingNormal = side * surface.shadingNormal;
    }
    vec3 screen = toScreen(view, position);
    vec3 old = toScreen(oldView, before);
    vec3 n = normal * view.frame.linear;
    int at = indexOf(pixel);
    planes[PLANE_GUIDE].at[at] = vec4(shadingNormal, screen.z);
    planes[PLANE_MOTION].at[at] = vec4(old.xy - screen.xy, old.z, 0.0);
    planes[PLANE_SLOPE].at[at] = vec4(n.xy * (spanAt(view, screen.z) * view.pitch / min(dot(n, sight), -MIN_COS * length(n))), 0.0, 0.0);
    if (pixel % tileSide == ivec2(0)) {
        tiles.at[tileOf(pixel)] = 0u;
    }
    count(COUNT_GBUFFER, rays);
    reportCuts();
}
