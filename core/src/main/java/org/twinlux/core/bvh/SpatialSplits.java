package org.twinlux.core.bvh;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Bins.Grid;
import org.twinlux.core.bvh.Bins.Split;

/** Splits at a plane that cut the triangles across it in two (Stich, Friedrich and Dietrich 2009). */
record SpatialSplits(Triangles triangles) {
    private static final int BINS = 16;

    @Nullable
    Split find(References references, float[] bounds, Bins bins) {
        return bins.cheapest(references, bounds, 0, BINS, (grid, empty) -> fill(references, grid, empty));
    }

    private void fill(References references, Grid grid, Bins bins) {
        float[] boxes = references.boxes();
        Slicer slicer = new Slicer(triangles, grid, bins.boxes);
        for (int i = references.start(); i < references.end(); i++) {
            int first = grid.bin(Boxes.low(boxes, i, grid.axis()));
            int last = grid.bin(Boxes.high(boxes, i, grid.axis()));
            if (first == last) {
                Boxes.add(bins.boxes, first, boxes, i);
            } else {
                slicer.slice(references.ids()[i], boxes, i, first, last);
            }
            bins.entries[first]++;
            bins.exits[last]++;
        }
    }

    /** The two sides, in new arrays. One is empty if every crossing triangle was better left whole on the other. */
    List<References> apply(References references, Split split) {
        Grid grid = split.grid();
        Side below = new Side(split, 0, split.countBelow());
        Side above = new Side(split, 1, split.countAbove());
        float[] boxes = references.boxes();
        float[] parts = new float[18];
        for (int i = references.start(); i < references.end(); i++) {
            int id = references.ids()[i];
            if (grid.bin(Boxes.high(boxes, i, grid.axis())) < split.bin()) {
                below.add(id, boxes, i);
            } else if (grid.bin(Boxes.low(boxes, i, grid.axis())) >= split.bin()) {
                above.add(id, boxes, i);
            } else {
                Boxes.copy(parts, 2, boxes, i);
                triangles.cut(id, grid.axis(), grid.plane(split.bin()), parts);
                float wholeBelow = below.growth(boxes, i) - above.area();
                float wholeAbove = above.growth(boxes, i) - below.area();
                boolean sliver = Boxes.halfArea(parts, 0) == 0 || Boxes.halfArea(parts, 1) == 0;
                if (sliver || Math.min(wholeBelow, wholeAbove) < 0) {
                    (wholeBelow < wholeAbove ? below : above).add(id, boxes, i);
                } else {
                    below.add(id, parts, 0);
                    above.add(id, parts, 1);
                }
            }
        }
        return List.of(below.references(), above.references());
    }

    private static final class Side {
        private final float[] boxes;
        private final int[] ids;

        /** The side's box, then scratch. */
        private final float[] bounds = new float[12];

        private int count;

        Side(Split split, int side, int capacity) {
            boxes = new float[6 * capacity];
            ids = new int[capacity];
            Boxes.copy(bounds, 0, split.sides(), side);
        }

        float area() {
            return Boxes.halfArea(bounds, 0);
        }

        /** What it would cost to hold all of a box. */
        float growth(float[] from, int box) {
            Boxes.copy(bounds, 1, bounds, 0);
            Boxes.add(bounds, 1, from, box);
            return (Boxes.halfArea(bounds, 1) - area()) * ids.length;
        }

        void add(int id, float[] from, int box) {
            Boxes.copy(boxes, count, from, box);
            Boxes.add(bounds, 0, from, box);
            ids[count++] = id;
        }

        References references() {
            return new References(boxes, ids, 0, count);
        }
    }
}
