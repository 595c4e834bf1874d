#version 460
// Makes a channel's samples from the frame's signals, and clamps the fireflies among them.
#include "svgf/signals.glsl"

layout(push_constant, scalar) uniform Step {
    Target target;
    int signals;
    int modulation;
    float fireflyClamp;
};

// The sample and 0, or else black and the mark of a pixel without one.
vec4 gather(int at) {
    vec3 total = vec3(0.0);
    bool present = false;
    bool missing = false;
    [[unroll]] for (int signal = 0; signal <= SIGNAL_SPECULAR; signal++) {
        if (holds(signals, signal)) {
            vec3 albedo = albedoOf(signal, at);
            vec3 light = lightOf(signal, at);
            if (largest(albedo) > 0.0) {
                present = true;
                missing = missing || !isSampled(light);
                total += modulation == MODULATION_ALBEDO ? light : light * albedo;
            }
        }
    }
    if (!(load1(frame, FRAME_DEPTH, at) > 0.0) || !present) {
        return vec4(0.0, 0.0, 0.0, ABSENT);
    }
    if (missing) {
        return vec4(0.0, 0.0, 0.0, MISSING);
    }
    return vec4(modulation == MODULATION_BOTH_ALBEDOS ? total / bothAlbedos(at) : total, 0.0);
}

// Negative if none has a sample.
float brightestNeighbour(ivec2 pixel) {
    float brightest = -1.0;
    [[dont_unroll]] for (int tap = 0; tap < 9; tap++) {
        ivec2 other = pixel + ivec2(tap % 3, tap / 3) - 1;
        if (tap != 4 && onScreen(other)) {
            vec4 light = gather(indexOf(other));
            brightest = light.w < 0.0 ? brightest : max(brightest, max(luminance(light.rgb), 0.0));
        }
    }
    return brightest;
}

void main() {
    ivec2 pixel = ivec2(gl_GlobalInvocationID.xy);
    if (!onScreen(pixel)) {
        return;
    }
    vec4 light = gather(indexOf(pixel));
    float own = luminance(light.rgb);
    float limit = fireflyClamp > 0.0 ? min(own, fireflyClamp) : own;
    if (fireflyRatio > 0.0) {
        float brightest = brightestNeighbour(pixel);
        limit = brightest < 0.0 ? limit : min(limit, fireflyRatio * brightest);
    }
    target.at[indexOf(pixel)] = own > limit ? vec4(limit / own * light.rgb, own - limit) : light;
}
