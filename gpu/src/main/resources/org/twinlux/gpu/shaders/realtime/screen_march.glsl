// Marches a ray across the depth buffer, a pixel at a time.
#include "realtime/scope.glsl"

// Confidence fades over this share of the film at its edges.
const float BORDER = 0.05;

// A ray must be this share of the depth behind a surface to meet it, or it would meet the one that it leaves.
const float SKIN = 1e-3;

float borderFade(vec2 place) {
    vec2 inside = min(place, vec2(view.size) - place) / vec2(view.size);
    return min(min(inside.x, inside.y) / BORDER, 1.0);
}

// Returns the confidence in the hit, which lies in the pixel found. Off the film or behind a surface, it knows nothing.
// The ray was seen to be free as far as "empty".
float marchScreen(Ray ray, float range, inout Hit hit, out int found, out float empty) {
    empty = 0.0;
    found = -1;
    vec3 start = toScreen(view, ray.origin);
    float rise = (view.frame.inverse * ray.direction).z;
    float reach = rise < 0.0 ? min(range, 0.99 * (view.nearClip - start.z) / rise) : range;
    vec3 end = toScreen(view, ray.origin + reach * ray.direction);
    float pixels = max(abs(end.x - start.x), abs(end.y - start.y));
    float lastT = 0.0;
    for (int i = 1; i <= screenSteps && float(i) <= pixels && reach > 0.0; i++) {
        // Distance over depth is linear on the screen.
        float s = float(i) / pixels;
        float t = reach * s * spanAt(view, start.z) / mix(spanAt(view, end.z), spanAt(view, start.z), s);
        vec2 place = start.xy + s * (end.xy - start.xy);
        if (!onFilm(place)) {
            return 0.0;
        }
        found = indexOf(ivec2(place));
        float depth = depthNear(found, fract(place) - 0.5);
        if (get(FRAME_DEPTH, found) > 0.0 && start.z + t * rise > depth * (1.0 + SKIN)) {
            hit = hits.at[hitEntry(found, 0)];
            hit.t = t;
            float gap = max(start.z + min(t * rise, lastT * rise) - depth, 0.0);
            bool facing = dot(get3(FRAME_GEOMETRIC_NORMAL, found), ray.direction) < 0.0;
            return facing ? borderFade(place) * max(1.0 - gap / (screenThickness * depth), 0.0) : 0.0;
        }
        // A step behind, since a pixel's tangent plane may run on past a corner.
        empty = lastT;
        lastT = t;
    }
    return 0.0;
}

// Adds the light that a pixel's point reflected in the last frame. It cannot if that is unknown, if only direct light
// is wanted, or on an emitter, whose light needs its MIS weight.
bool addAfterglow(int pixel, inout vec3 radiance) {
    int old = cut ? -1 : oldPixel(pixel);
    bool known = old >= 0 && maxDepth != 2 && largest(get3(FRAME_EMISSION, pixel)) == 0.0
        && afterglows.at[old].w == get(FRAME_ID, pixel);
    if (known) {
        radiance += afterglows.at[old].rgb;
    }
    return known;
}
