#version 460
// One axis of an exact Euclidean distance transform: each voxel takes the nearest seed that its row knows of.
#include "realtime/arguments.glsl"

void main() {
    if (invocation() >= endInvocation) {
        return;
    }
    int voxel = int(invocation());
    int voxels = fieldSide * fieldSide * fieldSide;
    ivec3 strides = ivec3(1, fieldSide, fieldSide * fieldSide);
    ivec3 cell = voxel / strides % fieldSide;
    int source = (turn & 1) * voxels;
    int first = source + voxel - cell[turn] * strides[turn];
    int best = -1;
    int least = 0x7fffffff;
    for (int i = 0; i < fieldSide; i++) {
        int nearest = nearestSeeds.at[first + i * strides[turn]];
        ivec3 apart = max(nearest, 0) / strides % fieldSide - cell;
        int squared = apart.x * apart.x + apart.y * apart.y + apart.z * apart.z;
        if (nearest >= 0 && squared < least) {
            least = squared;
            best = nearest;
        }
    }
    nearestSeeds.at[voxels - source + voxel] = best;
}
