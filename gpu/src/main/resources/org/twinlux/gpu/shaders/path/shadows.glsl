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
    Hit hit = RAY_START;
    for (int crossing = 0;; crossing++) {
        hit = traceBeyond(ray, hit);
        if (!exists(hit)) {
            return true;
        }
        Surface mask = surfaceAt(hit);
        Bsdf bsdf;
        if (prepareBsdf(mask, light.direction, randomAtMask(stream, depth, true, crossing), bsdf) != CROSSES) {
            return false;
        }
    }
}

bool visible(Ray ray, LightSample light, SampleStream stream, int depth) {
    int found = visibility(ray);
    if (!hasPart(PART_MASKED)) {
        return found == CLEAR;
    }
    return found == MASKED ? crossesMasks(ray, light, stream, depth) : found == CLEAR;
}
