// What all passes ask of a frame. A pixel is y * width + x.
#include "realtime/arguments.glsl"
#include "camera/projection.glsl"

// This invocation's pixel, or -1.
int ownPixel() {
    ivec2 place;
    return invocation() < endInvocation && pixelOf(invocation(), view.size, place) ? indexOf(place) : -1;
}

// The pixel so far from another, or -1 if it lies beyond the film.
int beside(int pixel, ivec2 offset) {
    ivec2 place = pixelAt(pixel) + offset;
    return onFilm(vec2(place)) ? indexOf(place) : -1;
}

// The pixel that showed this one's point in the last frame, or -1.
int oldPixel(int pixel) {
    vec2 place = vec2(pixelAt(pixel)) + 0.5 + load2(planes, FRAME_MOTION, pixel);
    return onFilm(place) ? indexOf(ivec2(place)) : -1;
}

// Where the hits hold a pixel of this frame, or of the one before.
int hitEntry(int pixel, int age) {
    return ((frameIndex - age) & 1) * view.size.x * view.size.y + pixel;
}

float get(int plane, int pixel) {
    return load1(planes, plane, pixel);
}

vec3 get3(int plane, int pixel) {
    return load3(planes, plane, pixel);
}

void add(int plane, int pixel, vec3 value) {
    store(planes, plane, pixel, get3(plane, pixel) + value);
}

// The depth of a pixel's tangent plane, so many pixels from its centre.
float depthNear(int pixel, vec2 offset) {
    return get(FRAME_DEPTH, pixel) + dot(offset, load2(planes, FRAME_DEPTH_GRADIENT, pixel));
}

bool removesEnergy() {
    return leastAlpha > 0.0 || maxLuminance > 0.0;
}
