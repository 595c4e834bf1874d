#version 460
// Looks for a surface in each voxel, along its three axes. Whatever the BVH holds can thus be in the field.
#include "realtime/arguments.glsl"
#include "surface/surface.glsl"
#include "trace/trace.glsl"

void main() {
    if (invocation() >= endInvocation) {
        return;
    }
    int voxel = int(invocation());
    vec3 centre = fieldCorner + voxelEdge * (vec3(voxel / ivec3(1, fieldSide, fieldSide * fieldSide) % fieldSide) + 0.5);
    Hit hit = noHit(0.0);
    int axis = 0;
    for (; axis < 3 && !exists(hit); axis++) {
        vec3 along = voxelEdge * vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
        // The rays overlap a little, so that no surface on a voxel's face is lost to rounding.
        hit = trace(Ray(centre - 0.51 * along, along, 1.02, -1, -1));
    }
    nearestSeeds.at[voxel] = exists(hit) ? voxel : -1;
    if (exists(hit)) {
        Surface surface = surfaceAt(hit);
        seeds.at[voxel] = Seed(hit, surface.position, surface.normal);
    }
    count(TALLY_FIELD, uint(axis));
    reportCuts();
}
