// One triangle of a leaf, whichever tree has led to it.
#include "scene/tables.glsl"
#include "trace/triangle_test.glsl"

// Offers the triangle to the hit or, with anyOpaque, says what of it is in the way.
int meetLeaf(int at, Ray ray, Shear shear, int placement, bool anyOpaque, Hit passed, inout Hit hit) {
    vec4 a = scene.leaves.at[at];
    vec4 b = scene.leaves.at[at + 1];
    vec4 c = scene.leaves.at[at + 2];
    int word = floatBitsToInt(a.w);
    int skipped = ray.fromPlacement == placement ? ray.fromTriangle : -1;
    int found = CLEAR;
    vec2 barycentrics;
    if (meetTriangle(ray, shear, a.xyz, b.xyz, c.xyz, barycentrics) && word >> 1 != skipped) {
        float t = hitDistance(ray, a.xyz, b.xyz, c.xyz, scene.leaves.at[at + 3].xyz);
        if (!anyOpaque) {
            offer(Hit(t, placement, word >> 1, vec3(barycentrics, 0.0)), passed, hit);
        } else if (t > 0.0 && t <= hit.t) {
            found = hasPart(PART_MASKED) && (word & 1) != 0 ? MASKED : BLOCKED;
        }
    }
    return found;
}
