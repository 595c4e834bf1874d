#version 460
// Ambient occlusion: the share of cosine-distributed rays that escape, and their mean direction.
#include "realtime/scope.glsl"
#include "path/shadows.glsl"

// Of the random stream. Paths use blocks from 0 upwards.
const int BLOCK = -1;

void main() {
    int pixel = ownPixel();
    if (pixel < 0) {
        return;
    }
    int escaping = aoRays;
    vec3 bent = vec3(0.0);
    Hit hit = hits.at[hitEntry(pixel, 0)];
    if (exists(hit)) {
        Surface surface = surfaceAt(hit);
        surface.offset += aoBias;
        mat3 basis = frameAround(get3(FRAME_NORMAL, pixel));
        vec3 up = get3(FRAME_GEOMETRIC_NORMAL, pixel);
        for (int i = 0; i < aoRays; i++) {
            SampleStream stream = startStream(seed, uint(pixel), uint(frameIndex * aoRays + i));
            LightSample end = noLight(0);
            end.direction = basis * sampleCosineHemisphere(vec2(random(stream, BLOCK, 0), random(stream, BLOCK, 1)));
            // A shading normal may lean a ray into its own surface, which then mirrors it.
            end.direction += 2.0 * max(-dot(end.direction, up), 0.0) * up;
            end.target = surface.position + surface.offset * up + aoRange * end.direction;
            if (visible(shadowRay(surface, end), end, stream, BLOCK)) {
                bent += end.direction;
            } else {
                escaping--;
            }
        }
        bent = escaping > 0 ? normalize(bent) : basis[2];
        count(TALLY_AO, uint(aoRays));
    }
    occlusionLayer.at[pixel] = float(escaping) / float(aoRays);
    bentNormalLayer.at[pixel] = bent;
    reportCuts();
}
