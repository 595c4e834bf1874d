package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.trace.Ray;

/** Sphere-traces the distance field, in which each seed is a disc of its surface. Lengths here are in voxels. */
final class FieldMarch {
    /** Enough for the discs of a plane to leave no gap. */
    private static final float DISC_RADIUS = 0.9f;

    private static final float HIT_DISTANCE = 0.5f;

    /** A disc that is lower than this is the ray's own surface. */
    private static final float SKIN = 1e-3f;

    /** Beyond this, the nearest seed of the voxel alone tells that nothing is hit. */
    private static final float NEAR = 2;

    private final Sheets sheets;
    private final int side;
    private final int voxels;
    private final float edge;
    private final Vec3 corner;
    private final Var3 point = new Var3();

    /** Of the point over the last disc that was measured. */
    private float height;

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
        float spread = RayCone.spreadOf(path.pdf);
        path.hit.clear(0);
        float t = from / edge;
        while (t * edge < range) {
            point.set(origin.plus(t, path.ray.direction.get()));
            int seed = seedAt(0, 0, 0);
            if (seed < 0) {
                return Math.min(spread * t, 1);
            }
            float gap = gapTo(seed);
            // In a corner the voxel's own seed may be of the other wall.
            for (int i = 0; i < 8 && gap < NEAR; i++) {
                int other = seedAt((i & 1) - 0.5f, (i >> 1 & 1) - 0.5f, (i >> 2) - 0.5f);
                if (other >= 0 && gapTo(other) < HIT_DISTANCE && approaches(other, path.ray)) {
                    sheets.load(Sheet.SEEDS, other, path.hit);
                    path.hit.t = (t + Math.abs(height)) * edge;
                    return Math.min(spread * (t + Math.abs(height)), 1);
                }
            }
            // The seed is nearest to the voxel's centre, so another may be nearer to this point.
            t += Math.max(gap - 1, 0.9f * HIT_DISTANCE);
        }
        return 0;
    }

    /** The nearest seed of the voxel at this offset from the point, or -1 outside the field. */
    private int seedAt(float dx, float dy, float dz) {
        Vec3 p = point.get().plus(new Vec3(dx, dy, dz));
        return p.min() >= 0 && p.max() < side
                ? sheets.bits(Sheet.NEAREST, voxels + (int) p.x() + side * ((int) p.y() + side * (int) p.z()), 0)
                : -1;
    }

    private float gapTo(int seed) {
        Vec3 normal = sheets.get3(Sheet.SEEDS, seed, FieldSeeds.NORMAL);
        Vec3 offset = point.get()
                .minus(sheets.get3(Sheet.SEEDS, seed, FieldSeeds.POSITION)
                        .minus(corner)
                        .times(1 / edge));
        height = offset.dot(normal);
        float beyond = Floats.positive(offset.reject(normal).length() - DISC_RADIUS);
        return Floats.sqrt(height * height + beyond * beyond);
    }

    private boolean approaches(int seed, Ray ray) {
        return Math.abs(height) > SKIN
                && height * sheets.get3(Sheet.SEEDS, seed, FieldSeeds.NORMAL).dot(ray.direction.get()) < 0;
    }
}
