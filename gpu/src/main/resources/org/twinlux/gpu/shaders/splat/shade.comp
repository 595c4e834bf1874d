#version 460
// Traces one camera path a pixel. Where its first surface is lit by photons, the path only finds direct light, and
// notes how the surface reflects light from their mean direction. Photons cannot be splatted onto what is seen in a
// mirror or through glass, so there the path goes on for as many bounces as they have.
#include "splat/arguments.glsl"

#include "bsdf/bsdf.glsl"

layout(push_constant, scalar) uniform Launch { LAUNCH; };

int here;
int bouncesLeft;
bool splatted;

// The irradiance holds the geometric cosine already, so one of the two is divided out.
vec3 response(Surface surface, Bsdf bsdf) {
    vec3 direction = planes[filtered + 1].at[here].xyz;
    float size = largest(abs(direction));
    direction = size > 1e-30 ? normalize(direction / size) : bsdf.frame[2];
    float cosine = abs(dot(direction, shadingNormals ? surface.normal : bsdf.frame[2]));
    return evaluateBsdf(bsdf, direction).value / max(cosine, shadingNormals ? 1.0 / maxStretch : 1e-6);
}

vec3 estimateTail(Surface surface, Bsdf bsdf, int depth) {
    splatted = depth == 1 && !isSpecular(bsdf.lobe) && !transmits(bsdf.lobe)
        && !isTranslucent(bsdf) && !partIs(surface, PART_MASKED);
    if (splatted) {
        planes[PLANE_SCRATCH_DIRECTION].at[here] = vec4(response(surface, bsdf), 0.0);
    }
    return vec3(0.0);
}

vec3 onwardShare(Bsdf bsdf, Scatter s) {
    bool spread = s.pdf > 0.0;
    bool ends = spread && (splatted || bouncesLeft == 0);
    bouncesLeft -= int(spread);
    return vec3(ends ? 0.0 : 1.0);
}

#define PATH_TAIL
#include "path/path_tracer.glsl"

void main() {
    ivec2 pixel;
    if (invocation() >= endInvocation || !pixelOf(invocation(), view.size, pixel)) {
        return;
    }
    here = indexOf(pixel);
    bouncesLeft = bounces;
    planes[PLANE_SCRATCH_DIRECTION].at[here] = vec4(0.0);
    SampleStream stream = startStream(seed, uint(here), frameIndex);
    Path path = startPath(pixel, stream);
    uint rays = 0u;
    uint shadowRays = 0u;
    for (; maxDepth != 0 && path.depth > 0; rays++) {
        extend(path, stream, shadowRays);
    }
    planes[PLANE_SCRATCH].at[here] = vec4(path.radiance, 0.0);
    count(COUNT_CAMERA, rays);
    count(COUNT_SHADOW, shadowRays);
    reportCuts();
}
