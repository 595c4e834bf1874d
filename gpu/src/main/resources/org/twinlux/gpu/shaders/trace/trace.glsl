// Casts rays through both levels of the scene. It knows geometry only: what a mask lets through is the caller's to
// say. Everything else reaches traversal through trace() and visibility() alone.
#include "trace/node_walk.glsl"
#include "trace/quadrics.glsl"
#include "trace/triangle_test.glsl"

// In order of severity. MASKED means that only masked surfaces lie in the way.
const int CLEAR = 0;
const int MASKED = 1;
const int BLOCKED = 2;

// With anyOpaque, these functions leave the hit alone and stop at the first surface that has no mask.
int castTriangles(int root, Ray ray, int placement, bool anyOpaque, inout Hit hit) {
    Slabs slabs = aimSlabs(ray);
    Shear shear = aimShear(ray.direction);
    int skipped = ray.fromPlacement == placement ? ray.fromTriangle : -1;
    int found = CLEAR;
    int stack[TRIANGLE_STACK];
    int top = 0;
    stack[0] = NO_LINK;
    // At most one node and one triangle a turn keeps the lanes of a subgroup together.
    for (int link = root; link != NO_LINK;) {
        if (link >= 0) {
            DESCEND(slabs, link, hit.t, stack, top)
        }
        if (link < 0 && link != NO_LINK) {
            vec4 a = scene.leaves.at[3 * ~link];
            vec4 b = scene.leaves.at[3 * ~link + 1];
            vec4 c = scene.leaves.at[3 * ~link + 2];
            int word = floatBitsToInt(a.w);
            link--;
            if (b.w != 0.0) {
                link = stack[top--];
            }
            float t;
            vec2 barycentrics;
            if (meetTriangle(ray, shear, a.xyz, b.xyz, c.xyz, t, barycentrics) && t > 0.0 && word >> 1 != skipped) {
                if (!anyOpaque) {
                    if (isNearer(t, placement, word >> 1, hit)) {
                        hit = Hit(t, placement, word >> 1, vec3(barycentrics, 0.0));
                    }
                } else if (t <= hit.t) {
                    found = hasPart(PART_MASKED) && (word & 1) != 0 ? MASKED : BLOCKED;
                    link = found == BLOCKED ? NO_LINK : link;
                }
            }
        }
    }
    return found;
}

int castPlacement(int index, Ray ray, bool anyOpaque, inout Hit hit) {
    Placement placement = scene.placements.at[index];
    ray.origin = pointToLocal(placement.frame, ray.origin);
    ray.direction = placement.frame.inverse * ray.direction;
    if (HAS_COPIES != 0 && placement.quadric < 0) {
        return castTriangles(placement.rootOrPart, ray, index, anyOpaque, hit);
    }
    Hit candidate = hit;
    if (QUADRIC_KINDS == 0 || !meetQuadric(placement.quadric, ray.origin, ray.direction, index, candidate)) {
        return CLEAR;
    }
    if (!anyOpaque) {
        hit = candidate;
        return CLEAR;
    }
    return hasPart(PART_MASKED) && (scene.parts.at[placement.rootOrPart].flags & PART_MASKED) != 0 ? MASKED : BLOCKED;
}

int castRay(Ray ray, bool anyOpaque, out Hit hit) {
    hit = noHit(ray.tMax);
    int found = castTriangles(scene.triangleRoot, ray, -1, anyOpaque, hit);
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
            found = max(found, castPlacement(~link, ray, anyOpaque, hit));
            link = stack[top--];
        }
    }
#endif
    return found;
}

Hit trace(Ray ray) {
    Hit hit;
    castRay(ray, false, hit);
    return hit;
}

int visibility(Ray ray) {
    Hit hit;
    return castRay(ray, true, hit);
}
