// Sphere-traces the distance field, in which each seed is a disc of its surface. Lengths here are in voxels.
#include "realtime/scope.glsl"

// Enough for the discs of a plane to leave no gap.
const float DISC_RADIUS = 0.9;

const float HIT_DISTANCE = 0.5;

// A disc that is lower than this is the ray's own surface.
const float DISC_SKIN = 1e-3;

// Beyond this, the nearest seed of the voxel alone tells that nothing is hit.
const float NEAR = 2.0;

// The nearest seed of a point's voxel, or -1 outside the field.
int seedAt(vec3 p) {
    ivec3 cell = ivec3(p);
    bool inside = all(greaterThanEqual(p, vec3(0.0))) && largest(p) < float(fieldSide);
    return inside ? nearestSeeds.at[cell.x + fieldSide * (cell.y + fieldSide * (cell.z + fieldSide))] : -1;
}

float gapTo(int nearest, vec3 p, out float height) {
    vec3 normal = seeds.at[nearest].normal;
    vec3 offset = p - (seeds.at[nearest].position - fieldCorner) / voxelEdge;
    height = dot(offset, normal);
    return length(vec2(height, max(length(offset - height * normal) - DISC_RADIUS, 0.0)));
}

// Finds a hit or a miss, and returns the confidence in it: the width of the ray's cone there, up to 1.
float marchField(Ray ray, float spread, float from, float range, out Hit hit) {
    vec3 origin = (ray.origin - fieldCorner) / voxelEdge;
    hit = noHit(0.0);
    for (float t = from / voxelEdge; t * voxelEdge < range;) {
        vec3 p = origin + t * ray.direction;
        int nearest = seedAt(p);
        if (nearest < 0) {
            return min(spread * t, 1.0);
        }
        float height;
        float gap = gapTo(nearest, p, height);
        // In a corner the voxel's own seed may be of the other wall.
        for (int i = 0; i < 8 && gap < NEAR; i++) {
            int other = seedAt(p + (vec3(ivec3(i, i >> 1, i >> 2) & 1) - 0.5));
            if (other >= 0 && gapTo(other, p, height) < HIT_DISTANCE && abs(height) > DISC_SKIN
                && height * dot(seeds.at[other].normal, ray.direction) < 0.0) {
                hit = seeds.at[other].hit;
                hit.t = (t + abs(height)) * voxelEdge;
                return min(spread * (t + abs(height)), 1.0);
            }
        }
        // The seed is nearest to the voxel's centre, so another may be nearer to this point.
        t += max(gap - 1.0, 0.9 * HIT_DISTANCE);
    }
    return 0.0;
}
