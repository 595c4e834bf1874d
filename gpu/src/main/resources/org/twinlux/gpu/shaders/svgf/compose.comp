#version 460
// Gives each channel its albedo back, and adds them to the emission.
#include "svgf/signals.glsl"

struct Channel {
    Source light;
    int signals;
    int modulation;
};

layout(push_constant, scalar) uniform Step {
    Target target;
    int unfiltered; // the signals to take from the frame as they are
    int channelCount;
    Channel channels[SIGNAL_SPECULAR + 1];
};

vec3 factor(int signals, int modulation, int at) {
    if (modulation == MODULATION_ALBEDO) {
        return albedoOf(holds(signals, SIGNAL_SPECULAR) ? SIGNAL_SPECULAR : SIGNAL_DIRECT, at);
    }
    return modulation == MODULATION_BOTH_ALBEDOS ? bothAlbedos(at) : vec3(1.0);
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) {
        return;
    }
    int at = indexOf(pixel);
    vec3 color = load3(frame, FRAME_EMISSION, at);
    [[unroll]] for (int i = 0; i <= SIGNAL_SPECULAR; i++) {
        if (holds(unfiltered, i)) {
            vec3 light = lightOf(i, at);
            color += isSampled(light) ? albedoOf(i, at) * light : vec3(0.0);
        }
        if (i < channelCount) {
            color += factor(channels[i].signals, channels[i].modulation, at) * fetch(channels[i].light, at).rgb;
        }
    }
    target.at[at] = vec4(color, 0.0);
}
