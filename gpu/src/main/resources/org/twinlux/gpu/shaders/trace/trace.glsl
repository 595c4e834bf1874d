// Casts rays through both levels of the scene. It knows geometry only: what a mask lets through is the caller's to
// say. Everything else reaches traversal through trace(), traceBeyond() and visibility() alone.
#include "trace/node_walk.glsl"
#include "trace/quadrics.glsl"

// Each supplies castTriangles. With anyOpaque, that and the functions here leave the hit alone and stop at the first
// surface that has no mask.
#if RAY_QUERIES
#include "trace/ray_query.glsl"
#else
#include "trace/tree_walk.glsl"
#endif

int castPlacement(int index, Ray ray, bool anyOpaque, Hit passed, inout Hit hit) {
    Placement placement = scene.placements.at[index];
    ray.origin = pointToLocal(placement.frame, ray.origin);
    ray.direction = placement.frame.inverse * ray.direction;
    if (HAS_COPIES != 0 && placement.quadric < 0) {
        return castTriangles(placement.rootOrPart, ray, index, anyOpaque, passed, hit);
    }
    Hit candidate = hit;
    if (QUADRIC_KINDS == 0 || !meetQuadric(placement.quadric, ray.origin, ray.direction, index, passed, candidate)) {
        return CLEAR;
    }
    if (!anyOpaque) {
        hit = candidate;
        return CLEAR;
    }
    return hasPart(PART_MASKED) && (scene.parts.at[placement.rootOrPart].flags & PART_MASKED) != 0 ? MASKED : BLOCKED;
}

int castRay(Ray ray, bool anyOpaque, Hit passed, out Hit hit) {
    hit = noHit(ray.tMax);
    int found = castTriangles(scene.triangleRoot, ray, -1, anyOpaque, passed, hit);
#if HAS_COPIES || QUADRIC_KINDS
    Slabs slabs = aimSlabs(ray);
    int stack[PLACEMENT_STACK];
    int top = 0;
    stack[0] = NO_LINK;
    for (int link = scene.placementRoot; link != NO_LINK && found != BLOCKED;) {
        while (link >= 0) {
            DESCEND(slabs, link, hit.t, stack, top)
        }
        if (link < 0 && link != NO_LINK) {
            found = max(found, castPlacement(~link, ray, anyOpaque, passed, hit));
            link = stack[top--];
        }
    }
#endif
    return found;
}

// The surface after one that this ray crossed. A new ray from there could jump a surface in the same place.
Hit traceBeyond(Ray ray, Hit passed) {
    Hit hit;
    castRay(ray, false, passed, hit);
    return hit;
}

Hit trace(Ray ray) {
    return traceBeyond(ray, RAY_START);
}

int visibility(Ray ray) {
    Hit hit;
    return castRay(ray, true, RAY_START, hit);
}
