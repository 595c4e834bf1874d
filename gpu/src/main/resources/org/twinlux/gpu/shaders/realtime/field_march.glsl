// Sphere-traces the distance field, in which each seed is a disc of its surface. Lengths here are in voxels.
#include "realtime/scope.glsl"

// Enough for the discs of a plane to leave no gap.
const float DISC_RADIUS = 0.9;

const float HIT_DISTANCE = 0.5;

// Finds a hit or a miss, and returns the confidence in it: the width of the ray's cone there, up to 1.
float marchField(Ray ray, float spread, float from, float range, out Hit hit) {
    vec3 origin = (ray.origin - fieldCorner) / voxelEdge;
    hit = noHit(0.0);
    for (float t = from / voxelEdge; t * voxelEdge < range;) {
        vec3 p = origin + t * ray.direction;
        ivec3 cell = ivec3(p);
        bool inside = all(greaterThanEqual(p, vec3(0.0))) && largest(p) < float(fieldSide);
        int nearest = inside ? nearestSeeds.at[cell.x + fieldSide * (cell.y + fieldSide * (cell.z + fieldSide))] : -1;
        if (nearest < 0) {
            return min(spread * t, 1.0);
        }
        vec3 normal = seeds.at[nearest].normal;
        vec3 offset = p - (seeds.at[nearest].position - fieldCorner) / voxelEdge;
        float height = dot(offset, normal);
        float gap = length(vec2(height, max(length(offset - height * normal) - DISC_RADIUS, 0.0)));
        // A ray recedes from the surface that it leaves, where the height's sign is rounding's at first.
        if (t > 0.0 && gap < HIT_DISTANCE && height * dot(normal, ray.direction) < 0.0) {
            hit = seeds.at[nearest].hit;
            hit.t = t * voxelEdge;
            return min(spread * t, 1.0);
        }
        // The seed is nearest to the voxel's centre, so another may be nearer to this point.
        t += max(gap - 1.0, 0.9 * HIT_DISTANCE);
    }
    return 0.0;
}
