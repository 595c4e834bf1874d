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
    ivec3 cell = voxel / ivec3(1, fieldSide, fieldSide * fieldSide) % fieldSide;
    vec3 centre = fieldCorner + voxelEdge * (vec3(cell) + 0.5);
    Hit hit = noHit(0.0);
    int rays = 0;
    for (; rays < 3 && !exists(hit); rays++) {
        // Neighbours try the axes in opposite orders, so both walls of a corner get seeds.
        int axis = ((cell.x + cell.y + cell.z) & 1) == 0 ? rays : 2 - rays;
        vec3 along = voxelEdge * vec3(equal(ivec3(axis), ivec3(0, 1, 2)));
        // The rays overlap a little, so that no surface on a voxel's face is lost to rounding.
        hit = trace(Ray(centre - 0.51 * along, along, 1.02, -1, -1));
    }
    nearestSeeds.at[voxel] = exists(hit) ? voxel : -1;
    if (exists(hit)) {
        Surface surface = surfaceAt(hit);
        seeds.at[voxel] = Seed(hit, surface.position, surface.normal);
    }
    count(TALLY_FIELD, uint(rays));
    reportCuts();
}
