// The beams of spot lights.
#include "surface/textures.glsl"

// The share of the intensity that leaves in a direction.
vec3 beam(Spot spot, vec3 direction) {
    vec3 d = spot.frame.inverse * direction;
    float angle = angleOf(length(d.xy), d.z);
    if (angle >= spot.cutoffAngle) {
        return vec3(0.0);
    }
    float falloff = angle <= spot.beamWidth ? 1.0 : (spot.cutoffAngle - angle) / (spot.cutoffAngle - spot.beamWidth);
    return falloff * paintAt(spot.projection, 0.5 + 0.5 * d.xy / (d.z * spot.tanCutoff));
}

// The share of a point or spot light's intensity that is left at a squared distance.
float rangeWindow(Light light, float distance2) {
    float ratio2 = distance2 * light.inverseRange2;
    return max(1.0 - ratio2 * ratio2, 0.0);
}
