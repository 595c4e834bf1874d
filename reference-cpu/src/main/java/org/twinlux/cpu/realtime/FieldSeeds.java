package org.twinlux.cpu.realtime;

import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.core.realtime.Tally;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;

/** Looks for a surface in each voxel, along its three axes. Whatever the BVH holds can thus be in the field. */
final class FieldSeeds extends Worker {
    // The words of an entry of Sheet.SEEDS, after its hit.
    static final int POSITION = 6;
    static final int NORMAL = 9;

    private final Sheets sheets;
    private final int side;
    private final float edge;
    private final Vec3 corner;
    private final Tracer tracer;
    private final Surface surface;
    private final Ray ray = new Ray();
    private final Hit hit = new Hit();

    FieldSeeds(Scope scope) {
        sheets = scope.sheets();
        side = scope.parameters().tiers().fieldSide();
        edge = scope.frame().voxel();
        corner = scope.frame().fieldCorner();
        tracer = new Tracer(scope.setup().scene());
        surface = new Surface(scope.scene());
    }

    @Override
    void work(int voxel) {
        int y = voxel / side % side;
        int z = voxel / side / side;
        Vec3 centre = corner.plus(edge, new Vec3(voxel % side + 0.5f, y + 0.5f, z + 0.5f));
        hit.clear(0);
        for (int i = 0; i < 3 && !hit.exists(); i++) {
            // Neighbours try the axes in opposite orders, so both walls of a corner get seeds.
            int axis = ((voxel % side + y + z) & 1) == 0 ? i : 2 - i;
            ray.direction.set(axis == 0 ? edge : 0, axis == 1 ? edge : 0, axis == 2 ? edge : 0);
            // The rays overlap a little, so that no surface on a voxel's face is lost to rounding.
            ray.origin.set(centre.plus(-0.51f, ray.direction.get()));
            ray.tMax = 1.02f;
            count(Tally.FIELD);
            tracer.nearest(ray, hit);
        }
        sheets.store(Sheet.SEEDS, voxel, hit);
        sheets.setBits(Sheet.NEAREST, voxel, 0, hit.exists() ? voxel : -1);
        if (hit.exists()) {
            surface.moveTo(hit);
            sheets.set(Sheet.SEEDS, voxel, POSITION, surface.position.get());
            sheets.set(Sheet.SEEDS, voxel, NORMAL, surface.normal.get());
        }
    }
}
