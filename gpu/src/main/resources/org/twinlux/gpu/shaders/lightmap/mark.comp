#version 460
// View prioritisation. A ray marks one of the texels and one of the probes that light its hit, each by its weight.
#include "lightmap/caster.glsl"
#include "camera/camera_rays.glsl"
#include "lightmap/volume.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    uint seed;
    int iteration;
};

void mark(Vertex v, SampleStream stream) {
    if (probeCounts.x > 0) {
        vec3 u = vec3(random(stream, 1, DIM_LIGHT_U), random(stream, 1, DIM_LIGHT_V), random(stream, 1, DIM_LIGHT_PICK));
        marks.at[texelCount + chooseProbe(v.surface.position, u)] = 1.0;
    }
    Place place = locate(v.hit, v.back);
    int texel = texelAt(place.position + directionNumbers(stream, 1) - 0.5);
    if (openLocations(atlas, texel) == 0) {
        texel = texelAt(place.position);
    }
    if (!isMoving(v) && atlas.charts.at[texel] == place.chart && openLocations(atlas, texel) > 0) {
        marks.at[texel] = 1.0;
    }
}

void main() {
    int stratum = int(invocation());
    if (stratum >= endInvocation) {
        return;
    }
    SampleStream stream = streamOf(seed, STREAM_MARKS, stratum, iteration);
    int columns = (view.size.x + viewStride - 1) / viewStride;
    ivec2 corner = viewStride * ivec2(stratum % columns, stratum / columns);
    vec2 u = vec2(random(stream, 0, DIM_LIGHT_PICK), random(stream, 0, DIM_LOBE));
    vec3 unused;
    Ray ray = cameraRay(corner + ivec2(u * vec2(min(ivec2(viewStride), view.size - corner))), stream, unused);
    Vertex v;
    if (advance(ray, stream, 1, 0, v, unused) == SURFACE) {
        mark(v, stream);
    }
    reportRays();
}
