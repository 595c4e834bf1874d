// A pixel's first vertex, as its first path has it, and the light that it would get from a sample.
#include "realtime/blur.glsl"

struct Receiver {
    Surface surface;
    Bsdf bsdf;
};

struct Arrival {
    LightSample light;
    Scatter scatter;
    vec3 incident; // the radiance times its share beside BSDF sampling, over its density on its light
    float target; // the luminance of the unshadowed light
};

uint reservoirRays = 0u;

SampleStream firstStream(int pixel, int age) {
    return startStream(seed, uint(pixel), uint((frameIndex - age) * samples));
}

// Goes to a pixel of this frame (age 0) or the last. False if light sampling is of no use there.
bool receiverAt(int pixel, int age, out Receiver r) {
    Hit hit = hits.at[hitEntry(pixel, age)];
    if (!exists(hit)) {
        return false;
    }
    r.surface = surfaceAt(hit);
    SampleStream stream = firstStream(pixel, age);
    Path path = startPath(pixelAt(pixel), stream);
    if (age > 0 && cameraMoves) {
        vec2 centre = oldView.topLeft - (vec2(pixelAt(pixel)) + PIXEL_POINT) * oldView.pitch;
        path.ray.direction = normalize(oldView.frame.linear * vec3(centre * oldView.divergence, 1.0));
        path.previous = pointToWorld(oldView.frame, vec3(centre * (1.0 - oldView.divergence), 0.0));
    }
    startBlur(pixel);
    return prepareVertex(path, r.surface, random(stream, 1, DIM_BLEND), r.bsdf) == SCATTERS && !isSpecular(r.bsdf.lobe);
}

Arrival arrivalAt(Receiver r, Reservoir from) {
    Arrival a;
    a.target = 0.0;
    if (from.weight > 0.0 && sampleLight(from.light, 1.0, r.surface.position, from.bits, a.light)) {
        a.scatter = evaluateBsdf(r.bsdf, a.light.direction);
        // The power heuristic, as if the reservoir picked this light for certain. The path's bounce takes the rest.
        float share = a.light.delta ? 1.0 : 1.0 / (1.0 + square(a.scatter.pdf / a.light.density));
        a.incident = a.light.radiance * (share / a.light.density);
        float target = luminance(abs(a.scatter.value * a.incident));
        a.target = target > MIN_NORMAL && isFinite(vec3(target)) ? target : 0.0;
    }
    return a;
}

// Whether nothing opaque hides the light. A target may not be random, so masks count as clear.
bool unblocked(Ray ray) {
    reservoirRays++;
    return visibility(ray) != BLOCKED;
}
