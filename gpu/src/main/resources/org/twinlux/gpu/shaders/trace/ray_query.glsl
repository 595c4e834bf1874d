// Asks the driver's tree which triangles a ray may meet; it holds them a little enlarged. Edges, distances, ties and
// skipped triangles are settled here, so that a hit is the same as in our own tree.
#extension GL_EXT_ray_query : require
#include "trace/leaf_test.glsl"
#include "trace/node_walk.glsl"

// The driver's distances may differ from ours by this share of the ray's own size.
const float QUERY_SLACK = 1.0 / 65536.0;

float slackAt(Ray ray, float t) {
    return QUERY_SLACK * (t + largest(abs(ray.origin)) / largest(abs(ray.direction)));
}

// Goes over all the triangles between two distances, and returns what is in the way as castTriangles does.
int meetAll(uvec3 tree, Ray ray, vec2 span, int placement, bool anyOpaque, Hit passed, inout Hit hit) {
    int found = CLEAR;
    Shear shear = aimShear(ray.direction);
    rayQueryEXT query;
    rayQueryInitializeEXT(
        query, accelerationStructureEXT(tree.xy), gl_RayFlagsNoOpaqueEXT, 0xffu, ray.origin, span.x, ray.direction, span.y);
    while (found != BLOCKED && rayQueryProceedEXT(query)) {
        int at = 4 * (int(tree.z) + rayQueryGetIntersectionPrimitiveIndexEXT(query, false));
        found = max(found, meetLeaf(at, ray, shear, placement, anyOpaque, passed, hit));
    }
    return found;
}

// The driver's distance to the nearest triangle within the span, or -1. This needs no help from the shader.
float nearestWithin(uvec3 tree, Ray ray, vec2 span) {
    rayQueryEXT query;
    rayQueryInitializeEXT(
        query, accelerationStructureEXT(tree.xy), gl_RayFlagsOpaqueEXT, 0xffu, ray.origin, span.x, ray.direction, span.y);
    while (rayQueryProceedEXT(query)) {}
    bool found = rayQueryGetIntersectionTypeEXT(query, true) != gl_RayQueryCommittedIntersectionNoneEXT;
    return found ? rayQueryGetIntersectionTEXT(query, true) : -1.0;
}

// A root is a node that holds the tree's address and its first leaf.
int castTriangles(int root, Ray ray, int placement, bool anyOpaque, Hit passed, inout Hit hit) {
    // The driver may be given nothing that is not finite.
    if (root == NO_LINK || !isFinite(ray.origin) || !isFinite(ray.direction) || !(largest(abs(ray.direction)) > 0.0)) {
        return CLEAR;
    }
    uvec3 tree = floatBitsToUint(scene.nodes.at[4 * root].xyz);
    float end = min(hit.t + slackAt(ray, hit.t), 1e30);
    if (anyOpaque) {
        return end > 0.0 ? meetAll(tree, ray, vec2(0.0, end), placement, true, passed, hit) : CLEAR;
    }
    // The nearest may tie with others, or be one to pass over, so all within rounding of it are looked at.
    for (float start = max(passed.t - slackAt(ray, passed.t), 0.0); start < end;) {
        float nearest = nearestWithin(tree, ray, vec2(start, end));
        if (nearest < 0.0) {
            break;
        }
        float slack = slackAt(ray, nearest) + MIN_NORMAL;
        meetAll(tree, ray, vec2(max(nearest - slack, 0.0), nearest + 2.0 * slack), placement, false, passed, hit);
        start = hit.placement == placement && exists(hit) ? end : nearest + slack;
    }
    return CLEAR;
}
