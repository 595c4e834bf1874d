#version 460
#include "probe/probe.glsl"
#include "scene/tables.glsl"

ROWS(Inputs, vec3);
ROWS(Outputs, Scattered);

layout(binding = 0, scalar) uniform Arguments {
    Scene scene;
    Inputs inputs; // three uniform numbers if sampling, or else a direction
    Outputs outputs;
    uint count;
    vec3 locatorOrigin;
    vec3 locatorDirection;
    vec3 towardsViewer;
    bool sampling;
};

#include "bsdf/bsdf.glsl"
#include "trace/trace.glsl"

void main() {
    uint i = invocationIndex();
    Surface surface = surfaceAt(trace(Ray(locatorOrigin, locatorDirection, INFINITY, -1, -1)));
    Bsdf bsdf;
    if (prepareBsdf(surface, -towardsViewer, 0.5, bsdf) != SCATTERS || i >= count) {
        return;
    }
    vec3 given = inputs.at[i];
    Scatter s;
    if (!sampling) {
        s = evaluateBsdf(bsdf, given);
        outputs.at[i] = Scattered(given, s.value, s.pdf);
    } else if (sampleBsdf(bsdf, given.xy, given.z, s)) {
        outputs.at[i] = Scattered(s.wi, s.value, s.pdf);
    }
}
