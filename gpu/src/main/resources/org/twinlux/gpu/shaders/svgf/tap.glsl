// What a user's edge weight knows of a pixel. The rest of the frame is load1(frame, FRAME_HIT_DISTANCE, tap.index) etc.
#include "svgf/signals.glsl"

struct Tap {
    ivec2 pixel;
    int index;
    vec3 color; // before this pass
    float variance; // of the luminance; negative at a centre whose sample is missing
    float depth;
    vec3 normal;
    float id;
    float roughness;
    vec3 albedo; // the diffuse one
};

Tap tapAt(ivec2 pixel, vec4 light) {
    int at = nearestIndex(pixel);
    vec4 normal = normals.at[at];
    vec2 own = fetch(marks, at).xy;
    return Tap(pixel, at, light.rgb, light.w, normal.w, normal.xyz, own.x, own.y, albedoOf(SIGNAL_DIRECT, at));
}
