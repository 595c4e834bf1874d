// Walks our own tree of triangles.
#include "trace/leaf_test.glsl"
#include "trace/node_walk.glsl"

int castTriangles(int root, Ray ray, int placement, bool anyOpaque, Hit passed, inout Hit hit) {
    Slabs slabs = aimSlabs(ray);
    Shear shear = aimShear(ray.direction);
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
            link--;
            if (scene.leaves.at[at + 1].w != 0.0) {
                link = stack[top--];
            }
            found = max(found, meetLeaf(at, ray, shear, placement, anyOpaque, passed, hit));
            link = found == BLOCKED ? NO_LINK : link;
        }
    }
    return found;
}
