#version 460
// Adds a sample to each pixel, as an engine would show the bake: direct light is sampled, and the rest is looked up.
#include "lightmap/direct_light.glsl"
#include "camera/camera_rays.glsl"
#include "lightmap/plane.glsl"
#include "lightmap/volume.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    uint seed;
    int index;
};

void main() {
    int pixel = int(invocation());
    if (pixel >= endInvocation || maxDepth == 0) {
        return;
    }
    SampleStream stream = streamOf(seed, STREAM_VIEW, pixel, index);
    vec3 direct;
    Ray ray = cameraRay(ivec2(pixel % view.size.x, pixel / view.size.x), stream, direct);
    Vertex v;
    vec3 irradiance = vec3(0.0);
    vec3 indirect = vec3(0.0);
    int queried = 0;
    int texel = -1;
    bool fromVolume = false;
    if (advance(ray, stream, 1, KIND_AREA | KIND_SKY, v, direct) == SURFACE && maxDepth != 1) {
        Direct sampled = directLight(v, KINDS_SAMPLED & ~IN_MAP, stream, 1);
        direct += v.albedo / PI * sampled.irradiance;
        queried = sampled.queried;
        Place place = locate(v.hit, v.back);
        bool mapped = place.chart >= 0 && !isMoving(v);
        texel = mapped && index == 0 ? texelAt(place.position) : -1;
        // The volume lights what moves, and whatever has no texel with a value yet.
        fromVolume = !mapped || !fetch(atlas.size, stores[STORE_DISPLAY], place.position, irradiance);
        if (fromVolume) {
            irradiance = volumeIrradiance(v.surface.position, v.normal);
        }
        indirect = v.albedo / PI * irradiance;
    }
    if (isFinite(direct + indirect)) {
        Plane pixels = stores[STORE_PIXELS];
        pixels.at[(PIXEL_STRIDE * pixel + PIXEL_DIRECT) / 4] += vec4(direct, queried);
        pixels.at[(PIXEL_STRIDE * pixel + PIXEL_INDIRECT) / 4] += vec4(indirect, fromVolume);
        pixels.at[(PIXEL_STRIDE * pixel + PIXEL_IRRADIANCE) / 4] += vec4(irradiance, texel + 1);
    } else {
        count(COUNT_NON_FINITE, 1u);
    }
    reportRays();
}
