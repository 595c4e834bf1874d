package org.twinlux.core.bvh;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Scratch space for choosing among evenly spaced planes by the surface area heuristic. */
final class Bins {
    static final int MAX = 32;

    final float[] boxes = Boxes.empty(MAX);

    /** How many references begin, and how many end, in each bin. */
    final int[] entries = new int[MAX];

    final int[] exits = new int[MAX];

    private final float[] above = Boxes.empty(MAX + 1);
    private final float[] below = Boxes.empty(1);

    /** Even divisions of an interval on one axis. */
    record Grid(int axis, int bins, float origin, float binsPerUnit) {
        /** Null if the box is too thin to divide. */
        static @Nullable Grid over(float[] boxes, int box, int axis, int bins) {
            float binsPerUnit = bins / Boxes.extent(boxes, box, axis);
            return Float.isFinite(binsPerUnit) ? new Grid(axis, bins, Boxes.low(boxes, box, axis), binsPerUnit) : null;
        }

        int bin(float position) {
            return Math.max(0, Math.min((int) ((position - origin) * binsPerUnit), bins - 1));
        }

        /** The lower edge of a bin. */
        float plane(int bin) {
            return origin + bin / binsPerUnit;
        }
    }

    /**
     * A cut at the lower edge of a bin.
     *
     * @param cost each side's half area times its count, summed
     * @param sides the box below and the box above
     */
    record Split(Grid grid, int bin, float cost, float[] sides, int countBelow, int countAbove) {}

    void clear(int bins) {
        for (int bin = 0; bin < bins; bin++) {
            Boxes.clear(boxes, bin);
        }
        Arrays.fill(entries, 0, bins, 0);
        Arrays.fill(exits, 0, bins, 0);
    }

    /** The cheapest cut of the filled bins that leaves something on both sides, unless {@code best} is cheaper. */
    @Nullable
    Split cheapest(Grid grid, int count, @Nullable Split best) {
        Boxes.clear(above, grid.bins());
        for (int bin = grid.bins() - 1; bin > 0; bin--) {
            Boxes.copy(above, bin, above, bin + 1);
            Boxes.add(above, bin, boxes, bin);
        }
        Boxes.clear(below, 0);
        int countBelow = 0;
        int countAbove = count;
        for (int bin = 1; bin < grid.bins(); bin++) {
            Boxes.add(below, 0, boxes, bin - 1);
            countBelow += entries[bin - 1];
            countAbove -= exits[bin - 1];
            float cost = Boxes.halfArea(below, 0) * countBelow + Boxes.halfArea(above, bin) * countAbove;
            if (countBelow > 0 && countAbove > 0 && (best == null || cost < best.cost())) {
                float[] sides = Arrays.copyOf(below, 12);
                Boxes.copy(sides, 1, above, bin);
                best = new Split(grid, bin, cost, sides, countBelow, countAbove);
            }
        }
        return best;
    }
}
