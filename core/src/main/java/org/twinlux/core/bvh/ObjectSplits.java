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
        return bins.cheapest(references, bounds, 1, Bins.MAX, (grid, empty) -> fill(references, grid, empty));
    }

    private static void fill(References references, Grid grid, Bins bins) {
        for (int i = references.start(); i < references.end(); i++) {
            int bin = grid.bin(Boxes.center(references.boxes(), i, grid.axis()));
            Boxes.add(bins.boxes, bin, references.boxes(), i);
            bins.entries[bin]++;
        }
        System.arraycopy(bins.entries, 0, bins.exits, 0, grid.bins());
    }

    /** Reorders the references in place. */
    static List<References> apply(References references, Split split) {
        int middle = references.start();
        int end = references.end();
        while (middle < end) {
            if (isBelow(references, middle, split)) {
                middle++;
            } else if (isBelow(references, --end, split)) {
                references.swap(middle++, end);
            }
        }
        return at(references, middle);
    }

    private static boolean isBelow(References references, int index, Split split) {
        return split.grid()
                        .bin(Boxes.center(
                                references.boxes(), index, split.grid().axis()))
                < split.bin();
    }

    static List<References> at(References references, int middle) {
        return List.of(references.range(references.start(), middle), references.range(middle, references.end()));
    }
}
