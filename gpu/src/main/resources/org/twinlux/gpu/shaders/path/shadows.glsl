// Shadow rays. They cross each mask with the same chance as any other ray.
#include "bsdf/bsdf.glsl"
#include "light/light_sample.glsl"
#include "random/sample_stream.glsl"
#include "trace/trace.glsl"

Ray shadowRay(Surface from, LightSample light) {
    Ray ray = spawn(from, light.direction);
    if (!light.distant) {
        ray.direction = light.target - ray.origin;
        ray.tMax = 1.0;
    }
    return ray;
}

bool crossesMasks(Ray ray, LightSample light, SampleStream stream, int depth) {
    for (int crossing = 0;; crossing++) {
        Hit hit = trace(ray);
        if (!exists(hit)) {
            return true;
        }
        Surface mask = surfaceAt(hit);
        Bsdf bsdf;
        if (prepareBsdf(mask, light.direction, randomAtMask(stream, depth, true, crossing), bsdf) != CROSSES) {
            return false;
        }
        ray = shadowRay(mask, light);
        if (dot(ray.direction, light.direction) <= 0.0) {
            return true; // The step off the mask passed the target.
        }
    }
}

bool visible(Ray ray, LightSample light, SampleStream stream, int depth) {
    int found = visibility(ray);
    return hasPart(PART_MASKED) && found == MASKED ? crossesMasks(ray, light, stream, depth) : found == CLEAR;
}
