#version 460
// Queues each site once that is wanted and can use more paths. The queue's order leaves no mark on any result.
#include "lightmap/arguments.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    bool everySite;
    uint queuedBefore;
};

void main() {
    int site = int(invocation());
    if (site >= endInvocation || !(everySite || marks.at[site] > 0.0)) {
        return;
    }
    marks.at[site] = 0.0;
    if ((site >= texelCount || openLocations(atlas, site) > 0)
            && tallies.at[site].paths < float(MOST_PATHS)
            && !(culling && tallies.at[site].converged > 0.0)) {
        tallies.at[site].scheduled++;
        queue.at[atomicAdd(counters.at[COUNT_QUEUED * COPIES], 1u) - queuedBefore] = site;
    }
}
