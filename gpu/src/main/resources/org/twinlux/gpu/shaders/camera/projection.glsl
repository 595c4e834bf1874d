// The camera without its lens. A point on the screen is x and y in pixels, and the view depth.
// The kernel's arguments must declare the View "view".
#include "camera/view.glsl"

// In the camera's frame, the point at this depth behind a point of the film.
vec3 behindFilm(vec2 position, float depth) {
    return vec3((view.topLeft - position * view.pitch) * spanAt(view, depth), depth);
}

// How that point moves with the depth.
vec3 sightThrough(vec2 position) {
    return vec3(behindFilm(position, 1.0).xy * view.divergence, 1.0);
}

vec3 toScreen(View v, vec3 world) {
    precise vec3 p = pointToLocal(v.frame, world);
    precise vec2 position = (v.topLeft - p.xy / spanAt(v, max(p.z, 1e-20))) / v.pitch;
    return vec3(position, p.z);
}

bool onFilm(vec2 position) {
    return all(greaterThanEqual(position, vec2(0.0))) && all(lessThan(position, vec2(view.size)));
}

bool facesCamera(vec3 position, vec3 normal) {
    return dot(normal, view.divergence == 0.0 ? -view.frame.linear[2] : view.frame.origin - position) > 0.0;
}

int indexOf(ivec2 pixel) {
    return pixel.y * view.size.x + pixel.x;
}

ivec2 pixelAt(int index) {
    return ivec2(index % view.size.x, index / view.size.x);
}
