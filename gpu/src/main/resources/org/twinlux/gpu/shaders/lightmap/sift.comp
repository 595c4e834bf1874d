#version 460
// Finds the locations that lie inside or behind something. From within a wall many rays meet the ceiling, but those along
// the floor all meet the wall's back. So a location is buried if such rays find a buried side along both of two axes.
#include "lightmap/caster.glsl"

layout(push_constant, scalar) uniform Launch {
    LAUNCH;
    uint seed;
    bool ofCaches;
};

const float RISE = 0.05; // the sine of those rays' elevation
const float HEADING = 0.1; // in turns, so that the axes follow no wall

bool isBuried(Vertex from, SampleStream stream) {
    mat3 tangents = frameAround(from.back ? -from.surface.normal : from.surface.normal);
    // Quarters 0 and 2 make the first axis, and 1 and 3 the second.
    for (int quarter = 0; quarter < 4;) {
        Ray ray = spawn(from.surface, tangents * circle(HEADING + float(quarter) / 4.0, sqrt(1.0 - RISE * RISE), RISE));
        Vertex v;
        vec3 unused;
        bool blocked = advance(ray, stream, 2, 0, v, unused) != NOTHING && locate(v.hit, v.back).buried;
        if (blocked && quarter % 2 == 1) {
            return true;
        }
        quarter = blocked ? 1 : quarter + 2;
    }
    return false;
}

void main() {
    int texel = int(invocation());
    if (texel >= endInvocation) {
        return;
    }
    Atlas of = atlasOf(ofCaches);
    int open = 0;
    for (int location = 0; location < of.firstLocations.at[texel + 1] - of.firstLocations.at[texel]; location++) {
        bool buried = dropBuried && isBuried(atLocation(of, texel, location), streamOf(seed, STREAM_SIFT, texel, location));
        open |= int(!buried) << location;
    }
    of.openings.at[texel] = float(open);
    reportRays();
}
