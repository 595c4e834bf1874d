#version 460
// Traces one camera path an invocation, which ends in the photon map.
#include "photon/photon_map.glsl"

#include "photon/gatherer.glsl"
#include "path/path_tracer.glsl"
#include "path/slots.glsl"

void main() {
    uint slot = firstInvocation + invocationIndex();
    if (slot >= endInvocation) {
        return;
    }
    ivec2 pixel = pixelOfIndex(int(slot));
    SampleStream stream = startStream(seed, uint(pixel.y * view.size.x + pixel.x), passIndex);
    Path path = startPath(pixel, stream);
    uint rays = 0u;
    uint shadowRays = 0u;
    for (; maxDepth != 0 && path.depth > 0; rays++) {
        extend(path, stream, shadowRays);
    }
    accumulate(sums, slot, path, passIndex);
    atomicAdd(counters.at[COUNT_RAYS], rays);
    atomicAdd(counters.at[COUNT_SHADOW_RAYS], shadowRays);
    reportCuts();
}
