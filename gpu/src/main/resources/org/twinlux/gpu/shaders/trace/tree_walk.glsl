// Walks our own tree of triangles.
#include "trace/node_walk.glsl"
#include "trace/triangle_test.glsl"

int castTriangles(int root, Ray ray, int placement, bool anyOpaque, Hit passed, inout Hit hit) {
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
            int at = 4 * ~link;
            vec4 a = scene.leaves.at[at];
            vec4 b = scene.leaves.at[at + 1];
            vec4 c = scene.leaves.at[at + 2];
            int word = floatBitsToInt(a.w);
            link--;
            if (b.w != 0.0) {
                link = stack[top--];
            }
            vec2 barycentrics;
            if (meetTriangle(ray, shear, a.xyz, b.xyz, c.xyz, barycentrics) && word >> 1 != skipped) {
                float t = planeDistance(ray, a.xyz, scene.leaves.at[at + 3].xyz);
                if (!anyOpaque) {
                    offer(Hit(t, placement, word >> 1, vec3(barycentrics, 0.0)), passed, hit);
                } else if (t > 0.0 && t <= hit.t) {
                    found = hasPart(PART_MASKED) && (word & 1) != 0 ? MASKED : BLOCKED;
                    link = found == BLOCKED ? NO_LINK : link;
                }
            }
        }
    }
    return found;
}
