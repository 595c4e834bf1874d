#version 460
// Makes each texel the sum of the caches, or empty if one of them has no sample there.
#include "lightmap/plane.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    int caches; // a bit for each one's store
    int target;
};

void main() {
    int texel = int(invocation());
    if (texel >= endInvocation) {
        return;
    }
    vec3 total = vec3(0.0);
    bool complete = true;
    for (int left = caches; left != 0; left &= left - 1) {
        vec4 mean = stores[findLSB(left)].at[texel];
        total += mean.rgb;
        complete = complete && mean.w > 0.0;
    }
    stores[target].at[texel] = complete ? vec4(total, 0.0) : EMPTY;
}
