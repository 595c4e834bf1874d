package org.twinlux.cpu.path;

import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.trace.RayRows;

/** A {@link Path} for each lane, all at one depth, with no mask crossed since their last vertices. */
final class Batch {
    final Rows rows = new Rows();
    final RayRows rays = new RayRows(rows);
    final Row3 throughput = new Row3(rows);
    final Row3 previous = new Row3(rows);
    final Row3 side = new Row3(rows);
    final Row pdf = new Row(rows);
    final Row etaSquared = new Row(rows);
    final Row worth = new Row(rows);

    /** Each path's number in its {@link Round}. */
    final int[] indices = new int[Rows.LANES];

    int depth;

    int countRays() {
        int count = 0;
        for (int lane = 0; lane < rows.count; lane++) {
            count += Integer.signum(Float.floatToRawIntBits(rays.tMax.lanes[lane]));
        }
        return count;
    }
}
