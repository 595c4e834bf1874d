#version 460
// Blends the shaded samples with the last frame's, which also smooths edges and textures, and adds up the frames.
#include "splat/history.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

// By Kahan's summation.
void accumulate(int at, vec3 color) {
    vec3 before = planes[PLANE_SUM].at[at].rgb;
    precise vec3 term = color - planes[PLANE_SUM_ERROR].at[at].rgb;
    precise vec3 after = before + term;
    precise vec3 error = (after - before) - term;
    planes[PLANE_SUM].at[at].rgb = after;
    planes[PLANE_SUM_ERROR].at[at].rgb = error;
}

void main() {
    ivec2 pixel;
    if (invocation() >= endInvocation || !pixelOf(invocation(), view.size, pixel)) {
        return;
    }
    int at = indexOf(pixel);
    vec3 direct = planes[PLANE_SCRATCH].at[at].rgb;
    vec3 response = planes[PLANE_SCRATCH_DIRECTION].at[at].rgb;
    if (!isFinite(direct) || !isFinite(response)) {
        if (planes[PLANE_SUM].at[at].w++ == 0.0) {
            planes[PLANE_SUM_ERROR].at[at].w = float(frameIndex + 1u);
        }
        direct = response = vec3(0.0);
    }
    History h = findHistory(pixel, planes[PLANE_OLD_DIRECT], directHistory);
    vec4 blendedDirect = blend(h, direct, planes[PLANE_OLD_DIRECT]);
    vec4 blendedResponse = blend(h, response, planes[PLANE_OLD_RESPONSE]);
    planes[PLANE_DIRECT].at[at] = blendedDirect;
    planes[PLANE_RESPONSE].at[at] = blendedResponse;
    if (average) {
        accumulate(at, blendedDirect.rgb + blendedResponse.rgb * planes[filtered].at[at].rgb);
    }
}
