package org.twinlux.core.bvh;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Bins.Grid;
import org.twinlux.core.bvh.Bins.Split;

/** Splits that send each reference to one side, by its centre. */
final class ObjectSplits {
    private ObjectSplits() {}

    /** Null if all the centres coincide. */
    static @Nullable Split find(References references, float[] bounds, Bins bins) {
        Split best = null;
        for (int axis = 0; axis < 3; axis++) {
            Grid grid = Grid.over(bounds, 1, axis, Math.min(references.count(), Bins.MAX));
            if (grid != null) {
                bins.clear(grid.bins());
                for (int i = references.start(); i < references.end(); i++) {
                    int bin = grid.bin(Boxes.center(references.boxes(), i, axis));
                    Boxes.add(bins.boxes, bin, references.boxes(), i);
                    bins.entries[bin]++;
                    bins.exits[bin]++;
                }
                best = bins.cheapest(grid, references.count(), best);
            }
        }
        return best;
    }

    /** Reorders the references in place. */
    static List<References> apply(References references, Split split) {
        Grid grid = split.grid();
        int middle = references.start();
        int end = references.end();
        while (middle < end) {
            if (grid.bin(Boxes.center(references.boxes(), middle, grid.axis())) < split.bin()) {
                middle++;
            } else {
                references.swap(middle, --end);
            }
        }
        return at(references, middle);
    }

    static List<References> at(References references, int middle) {
        return List.of(references.range(references.start(), middle), references.range(middle, references.end()));
    }
}
