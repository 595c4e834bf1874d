// Motion vectors. Both ends are projected by the same steps, so what stands still has exactly none.
#include "realtime/scope.glsl"

int motionEntry(int placement, int part) {
    return placement >= 0 ? placement : placementCount + part;
}

// Returns the depth that the point had.
float reproject(int plane, int pixel, vec3 position, Affine backwards) {
    vec3 before = pointToWorld(backwards, position);
    vec3 old = toScreen(oldView, before);
    bool still = !cameraMoves && before == position;
    store(planes, plane, pixel, still ? vec2(0.0) : old.xy - toScreen(view, position).xy);
    return old.z;
}

// The background is infinitely far, so it follows only the camera's turning.
vec2 backgroundMotion(vec3 direction) {
    vec3 motion = toScreen(oldView, oldView.frame.origin + direction) - toScreen(view, view.frame.origin + direction);
    return cameraMoves ? motion.xy * view.divergence : vec2(0.0);
}
