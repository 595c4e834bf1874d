#version 460
// Copies the frame's geometry into the guides. What is not finite becomes 0.
#define GUIDE Target
#include "svgf/arguments.glsl"

vec4 finite(vec4 v) {
    return mix(v, vec4(0.0), equal(floatBitsToUint(v) & 0x7f800000u, uvec4(0x7f800000u)));
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) {
        return;
    }
    int at = indexOf(pixel);
    float depth = load1(frame, FRAME_DEPTH, at);
    vec3 geometric = load3(frame, FRAME_GEOMETRIC_NORMAL, at);
    vec3 shading = load3(frame, FRAME_NORMAL, at);
    vec4 own = vec4(load1(frame, FRAME_ID, at), load1(frame, FRAME_ROUGHNESS, at), load2(frame, FRAME_DEPTH_GRADIENT, at));
    normals.at[at] = finite(vec4(byShadingNormal ? shading : geometric, depth));
    surface.at[at] = finite(vec4(geometric, depth));
    marks.at[at] = finite(own);
}
