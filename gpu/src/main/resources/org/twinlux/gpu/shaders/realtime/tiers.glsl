// Finds what a path's first bounce meets: on the screen, else in the distance field, else in the BVH.
#include "realtime/field_march.glsl"
#include "realtime/ray_cone.glsl"
#include "realtime/screen_march.glsl"

struct Answer {
    int tier; // TIER_BVH while the BVH has yet to be asked
    float confidence;
    float empty; // how far the ray's origin has been moved on
    bool lit; // whether the path has all its light
};

bool accepted(float confidence) {
    return confidence > 0.0 && confidence >= leastConfidence;
}

// Tries the tiers before the BVH. If none is sure, it leaves the path's ray ready for that.
Answer march(inout Path path, out Hit hit) {
    hit = noHit(0.0);
    float empty = 0.0;
#if HYBRID
    float range = rayRange > 0.0 ? rayRange : INFINITY;
    if (screenTier) {
        int found;
        float confidence = marchScreen(path.ray, min(range, 2.0 * scene.radius), hit, found, empty);
        if (accepted(confidence)) {
            return Answer(TIER_SCREEN, confidence, 0.0, addAfterglow(found, path.radiance));
        }
    }
    if (fieldTier) {
        float confidence = marchField(path.ray, spreadOf(path.pdf), empty, range, hit);
        if (accepted(confidence)) {
            return Answer(exists(hit) ? TIER_FIELD : TIER_DISTANT, confidence, 0.0, false);
        }
    }
    hit = noHit(0.0);
    if (!bvhTier) {
        return Answer(TIER_DISTANT, 0.0, 0.0, false);
    }
    path.ray.origin += empty * path.ray.direction;
    path.ray.tMax = range - empty;
#endif
    return Answer(TIER_BVH, 1.0, empty, false);
}

// Completes an answer once the BVH has been asked.
void concludeTraced(inout Answer answer, Hit hit) {
    if (!exists(hit)) {
        answer.tier = TIER_DISTANT;
        answer.confidence = rayRange > 0.0 && rayRange < 2.0 * scene.radius ? 0.0 : 1.0;
    }
}
