package org.twinlux.cpu.photon;

import java.util.Arrays;
import org.twinlux.core.math.Var3;

/** A growing list of stored photons, in one array. */
final class Photons {
    static final int POSITION = 0;

    /** The bits of an int: see {@link PhotonGrid#row}. */
    static final int ROW = 3;

    /** The way back along its path. */
    static final int WI = 4;

    /** The rays that it has cast. */
    static final int SEGMENTS = 7;

    static final int FLUX = 8;

    /** The geometric normal where it landed. */
    static final int NORMAL = 11;

    static final int STRIDE = 14;

    float[] values = new float[0];
    int[] buckets = new int[0];
    int count;

    void add(PhotonGrid grid, Var3 position, Var3 normal, Var3 direction, Var3 flux, int segments) {
        if (count == buckets.length) {
            buckets = Arrays.copyOf(buckets, 2 * count + 256);
            values = Arrays.copyOf(values, STRIDE * buckets.length);
        }
        int at = STRIDE * count;
        int level = grid.level(grid.distance(position));
        int row = PhotonGrid.row(level, PhotonGrid.cell(position.y, level), PhotonGrid.cell(position.z, level));
        position.get().store(values, at + POSITION);
        values[at + ROW] = Float.intBitsToFloat(row);
        direction.get().negated().store(values, at + WI);
        values[at + SEGMENTS] = (float) segments;
        flux.get().store(values, at + FLUX);
        normal.get().store(values, at + NORMAL);
        buckets[count++] = grid.bucket(row, PhotonGrid.cell(position.x, level));
    }
}
