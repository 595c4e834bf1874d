#version 460
#include "probe/probe.glsl"
#include "scene/tables.glsl"

struct Cast {
    vec3 origin;
    vec3 direction;
    float tMax;
};

ROWS(Inputs, Cast);
ROWS(Outputs, ivec4);

layout(binding = 0, scalar) uniform Arguments {
    Scene scene;
    Inputs inputs;
    Outputs outputs;
    uint count;
};

#include "trace/trace.glsl"

void main() {
    uint i = invocationIndex();
    if (i < count) {
        Ray ray = Ray(inputs.at[i].origin, inputs.at[i].direction, inputs.at[i].tMax, -1, -1);
        Hit hit = trace(ray);
        outputs.at[i] = ivec4(floatBitsToInt(hit.t), hit.placement, hit.triangle, int(visibility(ray) != CLEAR));
    }
}
