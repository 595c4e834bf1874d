// The last frame's four pixels around where a point was, weighted by how well they match it.
#include "splat/edges.glsl"

struct History {
    ivec4 taps;
    vec4 weights; // they add up to the history's share in a blend
    float share;
};

// A young history counts for no more than its age, so the first frames are averaged evenly.
History findHistory(ivec2 pixel, Plane aged, float maxShare) {
    vec3 motion = planes[PLANE_MOTION].at[indexOf(pixel)].xyz;
    vec2 old = vec2(pixel) + motion.xy;
    Edges edges = edgesAt(indexOf(pixel));
    edges.depth = motion.z;
    History h = History(ivec4(0), vec4(0.0), 0.0);
    float match = 0.0;
    float age = 0.0;
    for (int i = 0; i < 4; i++) {
        vec2 tap = floor(old) + vec2(i & 1, i >> 1);
        vec2 bilinear = 1.0 - abs(tap - old);
        if (frameIndex > 0u && motion.z > 0.0 && onFilm(tap) && bilinear.x * bilinear.y > 0.0) {
            int at = indexOf(ivec2(tap));
            float weight = bilinear.x * bilinear.y * inPlane(edges, planes[PLANE_OLD_GUIDE].at[at], tap - old);
            h.taps[i] = at;
            h.weights[i] = weight;
            match += weight;
            age += weight * aged.at[at].w;
        }
    }
    float kept = match > 1e-6 ? min(maxShare, age / (age + match)) : 0.0;
    return History(h.taps, h.weights * kept, match * kept);
}

// The blend of a new value with the history, and its age.
vec4 blend(History h, vec3 value, Plane old) {
    vec3 result = value * (1.0 - h.share);
    for (int i = 0; i < 4; i++) {
        if (h.weights[i] > 0.0) {
            result += h.weights[i] * old.at[h.taps[i]].rgb;
        }
    }
    return vec4(result, 1.0 / (1.0 - h.share));
}
