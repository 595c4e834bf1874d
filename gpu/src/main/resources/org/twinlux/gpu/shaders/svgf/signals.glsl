// A frame's signals and their albedos. A set of signals has a bit for each.
#include "svgf/arguments.glsl"

bool holds(int signals, int signal) {
    return (signals & (1 << signal)) != 0;
}

vec3 albedoOf(int signal, int at) {
    return load3(frame, signal == SIGNAL_SPECULAR ? FRAME_SPECULAR_ALBEDO : FRAME_ALBEDO, at);
}

vec3 lightOf(int signal, int at) {
    return load3(frame, signal == SIGNAL_DIRECT ? FRAME_DIRECT : signal == SIGNAL_INDIRECT ? FRAME_INDIRECT : FRAME_SPECULAR, at);
}

vec3 bothAlbedos(int at) {
    return max(albedoOf(SIGNAL_DIRECT, at) + albedoOf(SIGNAL_SPECULAR, at), albedoFloor);
}

// Finite, and so small that its square is too.
bool isSampled(vec3 light) {
    return isFinite(light) && sum(abs(light)) < 1e18;
}
