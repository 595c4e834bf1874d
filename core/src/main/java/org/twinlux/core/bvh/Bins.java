package org.twinlux.core.bvh;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Scratch space for choosing among evenly spaced planes by the surface area heuristic. */
final class Bins {
    static final int MAX = 32;

    /** Near the root there are fewer nodes than threads, so each axis is a task. */
    private static final int FORK_COUNT = 1 << 15;

    final float[] boxes = Boxes.empty(MAX);

    /** How many references begin, and how many end, in each bin. */
    final int[] entries = new int[MAX];

    final int[] exits = new int[MAX];

    /** The half area of all the bins from each one up. */
    private final float[] areasAbove = new float[MAX];

    private final float[] swept = Boxes.empty(1);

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

    private void clear(int bins) {
        for (int bin = 0; bin < bins; bin++) {
            Boxes.clear(boxes, bin);
        }
        Arrays.fill(entries, 0, bins, 0);
        Arrays.fill(exits, 0, bins, 0);
    }

    /** The cheapest cut of the filled bins that leaves something on both sides, unless {@code best} is as cheap. */
    private @Nullable Split sweep(Grid grid, int count, @Nullable Split best) {
        Boxes.clear(swept, 0);
        for (int bin = grid.bins() - 1; bin > 0; bin--) {
            Boxes.add(swept, 0, boxes, bin);
            areasAbove[bin] = Boxes.halfArea(swept, 0);
        }
        Boxes.clear(swept, 0);
        float least = best == null ? Float.POSITIVE_INFINITY : best.cost();
        int cut = 0;
        int countBelow = 0;
        int countAbove = count;
        for (int bin = 1; bin < grid.bins(); bin++) {
            Boxes.add(swept, 0, boxes, bin - 1);
            countBelow += entries[bin - 1];
            countAbove -= exits[bin - 1];
            float cost = Boxes.halfArea(swept, 0) * countBelow + areasAbove[bin] * countAbove;
            if (cost < least && countBelow > 0 && countAbove > 0) {
                least = cost;
                cut = bin;
            }
        }
        return cut == 0 ? best : split(grid, cut, least);
    }

    private Split split(Grid grid, int cut, float cost) {
        float[] sides = Boxes.empty(2);
        int countBelow = 0;
        int countAbove = 0;
        for (int bin = 0; bin < grid.bins(); bin++) {
            Boxes.add(sides, bin < cut ? 0 : 1, boxes, bin);
            countBelow += bin < cut ? entries[bin] : 0;
            countAbove += bin < cut ? 0 : exits[bin];
        }
        return new Split(grid, cut, cost, sides, countBelow, countAbove);
    }

    /** The cheapest cut on any axis, where {@code fill} fills bins and {@code box} is the one that they divide. */
    @Nullable
    Split cheapest(References references, float[] bounds, int box, int most, BiConsumer<Grid, Bins> fill) {
        int count = references.count();
        if (count > FORK_COUNT) {
            return IntStream.range(0, 3)
                    .parallel()
                    .mapToObj(axis -> new Bins().cheapest(Grid.over(bounds, box, axis, most), count, fill, null))
                    .filter(Objects::nonNull)
                    .min(Comparator.comparingDouble(Split::cost))
                    .orElse(null);
        }
        Split best = null;
        for (int axis = 0; axis < 3; axis++) {
            best = cheapest(Grid.over(bounds, box, axis, Math.min(count, most)), count, fill, best);
        }
        return best;
    }

    private @Nullable Split cheapest(
            @Nullable Grid grid, int count, BiConsumer<Grid, Bins> fill, @Nullable Split best) {
        if (grid == null) {
            return best;
        }
        clear(grid.bins());
        fill.accept(grid, this);
        return sweep(grid, count, best);
    }
}
