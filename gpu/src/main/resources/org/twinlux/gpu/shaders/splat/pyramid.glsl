// The sums of a map's weights over ever larger blocks, for hierarchical warping (Clarberg et al. 2005). The root is
// node 1, and the children of node n are 4n to 4n + 3: top left, top right, bottom left, bottom right. So texels come
// in Morton order.
#include "splat/arguments.glsl"

#define texelsPerMap (1 << (2 * rsmLevels))
#define pyramidNode(map, node) pyramids.at[2 * (map) * texelsPerMap + (node)]

vec4 childrenOf(int map, int node) {
    return Plane(pyramids).at[map * texelsPerMap / 2 + node];
}

// The column of a texel; that of half its number is its row.
int columnOf(int texel) {
    int x = texel & 0x55555555;
    x = (x | (x >> 1)) & 0x33333333;
    x = (x | (x >> 2)) & 0x0f0f0f0f;
    x = (x | (x >> 4)) & 0x00ff00ff;
    return (x | (x >> 8)) & 0xffff;
}

// Chooses between two weights, and stretches u over the chosen one.
bool takesSecond(inout float u, vec2 weights) {
    precise float scaled = u * (weights.x + weights.y);
    bool second = weights.y > 0.0 && scaled >= weights.x;
    u = min(second ? (scaled - weights.x) / weights.y : scaled / weights.x, ALMOST_ONE);
    return second;
}

// Pushes a point of the unit square down to a texel.
int warp(int map, vec2 point) {
    int node = 1;
    for (int level = 0; level < rsmLevels; level++) {
        vec4 children = childrenOf(map, node);
        bool right = takesSecond(point.x, children.xy + children.zw);
        bool down = takesSecond(point.y, right ? children.yw : children.xz);
        node = 4 * node + int(right) + 2 * int(down);
    }
    return node - texelsPerMap;
}
