// One step down a binary tree. A link of 0 or more is a node, and a negative one the complement of a leaf.
#include "scene/tables.glsl"
#include "trace/ray.glsl"

const int NO_LINK = -2147483647 - 1;

struct Slabs {
    vec3 inverse;
    vec3 intercept;
};

Slabs aimSlabs(Ray ray) {
    // Finite, so that no slab gives zero times infinity.
    vec3 d = ray.direction;
    vec3 inverse = 1.0 / (d + 1e-25 * vec3(signOf(d.x), signOf(d.y), signOf(d.z)));
    return Slabs(inverse, -ray.origin * inverse);
}

bool meetBox(Slabs slabs, vec3 low, vec3 high, float tMax, out float enter) {
    vec3 a = fma(low, slabs.inverse, slabs.intercept);
    vec3 b = fma(high, slabs.inverse, slabs.intercept);
    vec3 near = min(a, b);
    vec3 far = max(a, b);
    enter = max(max(near.x, near.y), max(near.z, 0.0));
    return enter <= min(min(far.x, far.y), min(far.z, tMax)) * (1.0 + 16.0 * EPSILON);
}

// The children that the ray meets, nearer first, with NO_LINK for those that it misses.
ivec2 meetChildren(Slabs slabs, int node, float tMax) {
    vec4 a = scene.nodes.at[4 * node];
    vec4 b = scene.nodes.at[4 * node + 1];
    vec4 c = scene.nodes.at[4 * node + 2];
    ivec2 links = floatBitsToInt(scene.nodes.at[4 * node + 3].xy);
    float enterFirst;
    float enterSecond;
    bool first = meetBox(slabs, a.xyz, vec3(a.w, b.xy), tMax, enterFirst);
    bool second = meetBox(slabs, vec3(b.zw, c.x), c.yzw, tMax, enterSecond);
    links = ivec2(first ? links.x : NO_LINK, second ? links.y : NO_LINK);
    return !first || (second && enterSecond < enterFirst) ? links.yx : links;
}

// A macro, since passing the stack to a function would copy it. The stack's bottom holds NO_LINK.
#define DESCEND(slabs, link, tMax, stack, top) { \
    ivec2 children = meetChildren(slabs, link, tMax); \
    if (children.y != NO_LINK) { \
        stack[++top] = children.y; \
    } \
    link = children.x; \
    if (link == NO_LINK) { \
        link = stack[top--]; \
    } \
}
