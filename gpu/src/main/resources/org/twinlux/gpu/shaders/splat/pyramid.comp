#version 460
// Sums one level of every map's pyramid.
#include "splat/pyramid.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    int levelSize;
};

void main() {
    int index = int(invocation());
    if (index < endInvocation) {
        int node = levelSize + index % levelSize;
        vec4 children = childrenOf(index / levelSize, node);
        precise float total = (children.x + children.z) + (children.y + children.w);
        pyramidNode(index / levelSize, node) = total;
    }
}
