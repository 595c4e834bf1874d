#version 460
// Adds one path to each pixel's signals. It splits the first vertex, and leaves the rest to the path tracer with a
// throughput of 1, so that a dark texel gets as good a sample as the bright one beside it.

// The path then keeps its direct light apart.
#undef ALL_LAYERS
#define ALL_LAYERS 1

#include "realtime/blur.glsl"
#include "realtime/rates.glsl"
#include "realtime/reprojection.glsl"
#include "realtime/signals.glsl"
#include "realtime/tiers.glsl"

// A path's way from its first vertex.
struct Departure {
    Split weights;
    int rayClass; // -1 for a ray that goes on through a mask
    vec3 sight; // the camera's ray
    int motion; // the vertex's entry among the motions
};

uint shadowRays = 0u;

int classOf(Scatter s, vec3 normal, vec3 incoming) {
    if (2.0 * sum(s.diffuse) >= sum(s.value)) {
        return TALLY_DIFFUSE;
    }
    return dot(normal, s.wi) * dot(normal, incoming) > 0.0 ? TALLY_TRANSMISSION : TALLY_REFLECTION;
}

// Samples a light and a direction. The path's depth is 0 afterwards if it has no ray.
Departure depart(int pixel, Hit first, bool leaves, SampleStream stream, inout Path path, inout Connection c) {
    Surface surface = surfaceAt(first);
    Departure d = Departure(NO_LIGHT, -1, path.ray.direction, motionEntry(surface.placement, surface.partIndex));
    Bsdf bsdf;
    int outcome = settleVertex(path, stream, surface, bsdf);
#if PART_FLAGS & PART_MASKED
    if (outcome == CROSSES && leaves) {
        path.crossed = first;
        path.crossings = 1;
        d.weights = split(pixel, vec3(1.0), vec3(0.0));
        return d;
    }
#endif
    bool scatters = outcome == SCATTERS && maxDepth != 1;
    if (scatters && DIRECT != DIRECT_RESTIR && !isSpecular(bsdf.lobe)) {
        sampleLight(path, stream, surface, bsdf, c);
    }
    Scatter s;
    if (!scatters || !leaves || !scatter(path, stream, surface, bsdf, s)) {
        path.depth = 0;
        return d;
    }
    d.weights = split(pixel, s.value, s.diffuse);
    d.rayClass = classOf(s, surface.normal, d.sight);
    if (DESCRIBES != 0 && turn == 0 && !audit) {
        densityLayer.at[pixel] = path.pdf;
        throughputLayer.at[pixel] = s.value;
    }
    leave(path, surface, s.wi);
#if DIRECT == DIRECT_RESTIR
    path.resampledPdf = path.pdf > 0.0 ? evaluateBsdf(bsdf, s.wi).pdf : 0.0;
#endif
    return d;
}

// A mirror image seems to lie as far behind the mirror as its object lies before it.
void describeHit(int pixel, Departure d, vec3 start, Answer answer, Hit hit) {
    if (d.rayClass != TALLY_DIFFUSE) {
        float range = exists(hit) ? answer.empty + hit.t : 2.0 * scene.radius;
        store(planes, FRAME_HIT_DISTANCE, pixel, range);
        reproject(FRAME_SPECULAR_MOTION, pixel, start + range * d.sight, motions.at[d.motion]);
    }
    if (DESCRIBES != 0) {
        tierLayer.at[pixel] = float(answer.tier);
        confidenceLayer.at[pixel] = answer.confidence;
    }
}

// One loop serves the first bounce and the rest, so that the code of tracing and shading is there once.
void follow(int pixel, Departure d, SampleStream stream, inout Path path) {
    uint bounceRays = 0u;
    for (bool first = d.rayClass >= 0; path.depth != 0; first = false) {
        Hit hit;
        Answer answer = Answer(TIER_BVH, 1.0, 0.0, false);
        if (first) {
            answer = march(path, hit);
        }
        if (answer.tier == TIER_BVH) {
            hit = castRay(path);
            concludeTraced(answer, hit);
            bounceRays += first ? 0u : 1u;
            count(d.rayClass, first ? 1u : 0u);
        }
        if (first && turn == 0 && !audit) {
            describeHit(pixel, d, path.previous, answer, hit);
        }
#if defined(CUTOFF) && HYBRID
        if (CUTOFF == CACHE_PROBE && first && answer.tier == TIER_DISTANT && answer.confidence == 0.0) {
            standInByProbes(path, bvhTier ? path.ray.tMax : 0.0);
        }
#endif
        if (answer.lit) {
            break;
        }
        arrive(path, stream, hit, shadowRays);
    }
    count(TALLY_BOUNCE, bounceRays);
}

void main() {
    int pixel = ownPixel();
    if (pixel < 0) {
        return;
    }
    int duty = dutyOf(pixel);
    if (REDUCED != 0 && turn == 0 && !audit && duty != DUTY_HOLD) {
        bounces.at[pixel] = Bounce(NO_LIGHT, duty == DUTY_BOUNCE);
    }
    Hit first = hits.at[hitEntry(pixel, 0)];
    if (!exists(first)) {
        return;
    }
    SampleStream stream = startStream(seed, uint(pixel), uint(frameIndex * samples + turn));
    Path path = startPath(pixelAt(pixel), stream);
    startBlur(pixel);
    Connection c = noConnection(path);
    Departure d = depart(pixel, first, duty == DUTY_BOUNCE, stream, path, c);
    Signals signals = Signals(NO_LIGHT, NO_LIGHT, vec3(0.0), false);
    if (c.pending) {
        shadowRays++;
        signals.lit = visible(c.ray, c.light, stream, 1);
    }
    if (signals.lit) {
        add(signals.direct, split(pixel, c.value, c.diffuse), c.incident);
    }
    follow(pixel, d, stream, path);
    addBounce(signals, d.weights, path.radiance, path.direct);
    count(TALLY_NON_FINITE, commit(signals, pixel) ? 0u : 1u);
    count(TALLY_SHADOW, shadowRays);
    reportCuts();
}
