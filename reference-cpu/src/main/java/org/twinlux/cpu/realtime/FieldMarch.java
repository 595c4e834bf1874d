package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.cpu.path.Path;

/** Sphere-traces the distance field, in which each seed is a disc of its surface. Lengths here are in voxels. */
final class FieldMarch {
    /** Enough for the discs of a plane to leave no gap. */
    private static final float DISC_RADIUS = 0.9f;

    private static final float HIT_DISTANCE = 0.5f;

    private final Sheets sheets;
    private final int side;
    private final int voxels;
    private final float edge;
    private final Vec3 corner;

    FieldMarch(Scope scope) {
        sheets = scope.sheets();
        side = scope.parameters().tiers().fieldSide();
        voxels = scope.frame().plan().voxels();
        edge = scope.frame().voxel();
        corner = scope.frame().fieldCorner();
    }

    /** Gives the path a hit or a miss, and returns the confidence in it: the width of the ray's cone there, up to 1. */
    float march(Path path, float from, float range) {
        Vec3 origin = path.ray.origin.get().minus(corner).times(1 / edge);
        Vec3 direction = path.ray.direction.get();
        float spread = RayCone.spreadOf(path.pdf);
        path.hit.clear(0);
        float t = from / edge;
        while (t * edge < range) {
            Vec3 p = origin.plus(t, direction);
            int seed = p.min() >= 0 && p.max() < side
                    ? sheets.bits(Sheet.NEAREST, voxels + (int) p.x() + side * ((int) p.y() + side * (int) p.z()), 0)
                    : -1;
            if (seed < 0) {
                return Math.min(spread * t, 1);
            }
            Vec3 normal = sheets.get3(Sheet.SEEDS, seed, FieldSeeds.NORMAL);
            Vec3 offset = p.minus(sheets.get3(Sheet.SEEDS, seed, FieldSeeds.POSITION)
                    .minus(corner)
                    .times(1 / edge));
            float height = offset.dot(normal);
            float beyond = Floats.positive(offset.reject(normal).length() - DISC_RADIUS);
            float distance = Floats.sqrt(height * height + beyond * beyond);
            // A ray recedes from the surface that it leaves, where the height's sign is rounding's at first.
            if (t > 0 && distance < HIT_DISTANCE && height * normal.dot(direction) < 0) {
                sheets.load(Sheet.SEEDS, seed, path.hit);
                path.hit.t = t * edge;
                return Math.min(spread * t, 1);
            }
            // The seed is nearest to the voxel's centre, so another may be nearer to this point.
            t += Math.max(distance - 1, 0.9f * HIT_DISTANCE);
        }
        return 0;
    }
}
