#version 460
#include "probe/probe.glsl"
#include "scene/tables.glsl"

ROWS(Inputs, uvec3);
ROWS(Outputs, Scattered);

layout(binding = 0, scalar) uniform Arguments {
    Scene scene;
    Cdf lightPicks;
    Inputs inputs; // random bits if sampling, or else those of a direction
    Outputs outputs;
    uint count;
    vec3 viewer;
    bool sampling;
};

#include "light/lights.glsl"
#include "trace/trace.glsl"

bool findLight(vec3 direction, out LightSample s) {
    Hit hit = trace(Ray(viewer, direction, INFINITY, -1, -1));
    bool lit = exists(hit) ? emitted(surfaceAt(hit), viewer, direction, s) : escaped(viewer, vec3(0.0), direction, s);
    s.direction = direction;
    return lit;
}

void main() {
    uint i = invocationIndex();
    if (i < count) {
        uvec3 given = inputs.at[i];
        LightSample s;
        if (sampling ? sampleLights(viewer, given.x, given.yz, s) : findLight(uintBitsToFloat(given), s)) {
            outputs.at[i] = Scattered(s.direction, s.radiance, s.pdf);
        }
    }
}
