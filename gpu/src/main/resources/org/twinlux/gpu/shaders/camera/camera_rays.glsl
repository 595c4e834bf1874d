// Film positions are drawn from the filter, so every sample has weight 1 and belongs to one pixel. The kernel's
// arguments must declare the View "view" and the Cdf "pixelFilter".
#include "math/cdf.glsl"
#include "math/warps.glsl"
#include "random/sample_stream.glsl"
#include "trace/ray.glsl"

// Where a filter of radius 0 looks, as org.twinlux.core.scene.Filter.Point has it.
const vec2 PIXEL_POINT = 0.5 + vec2(3.0, 1.0) / 256.0;

// The filter is cut off at the film's edges and normalised, as it is when samples are splatted.
float filmPosition(int pixel, int size, uint bits, float point) {
    if (pixelFilter.size == 1) {
        return float(pixel) + (view.filterRadius > 0.0 ? unit(bits) : point);
    }
    float stride = 2.0 * view.filterRadius / float(pixelFilter.size);
    float start = float(pixel) + 0.5 - view.filterRadius;
    int low = sumAt(pixelFilter, -start / stride);
    int high = sumAt(pixelFilter, (float(size) - start) / stride);
    uint scaled;
    uint discarded;
    umulExtended(bits, uint(high - low), scaled, discarded);
    uint within = (uint(low) + scaled) << 2;
    int choice = choose(pixelFilter, within);
    return start + stride * (float(choice) + remainder(pixelFilter, within, choice));
}

// A unit-length ray between the clipping planes, and the point of the lens that it comes from.
Ray cameraRay(ivec2 pixel, SampleStream stream, out vec3 lensPoint) {
    vec2 position = vec2(
        filmPosition(pixel.x, view.size.x, randomBits(stream, 0, DIM_PIXEL_X), PIXEL_POINT.x),
        filmPosition(pixel.y, view.size.y, randomBits(stream, 0, DIM_PIXEL_Y), PIXEL_POINT.y));
    vec2 sight = view.topLeft - position * view.pitch;
    vec3 onLens = vec3(0.0);
    if (view.apertureRadius > 0.0) {
        onLens = view.apertureRadius * sampleDisk(vec2(random(stream, 0, DIM_LENS_U), random(stream, 0, DIM_LENS_V)));
    }
    vec3 world = view.frame.linear * (vec3(sight * view.divergence, 1.0) - onLens / view.focusDistance);
    float range = length(world);
    lensPoint = pointToWorld(view.frame, onLens + vec3(sight * spanAt(view, 0.0), 0.0));
    return Ray(lensPoint + view.nearClip * world, world / range, (view.farClip - view.nearClip) * range, -1, -1);
}
