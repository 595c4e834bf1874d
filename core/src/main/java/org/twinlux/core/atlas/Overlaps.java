package org.twinlux.core.atlas;

import java.util.Comparator;
import java.util.stream.IntStream;

/** Finds whether the insides of any two triangles of a patch meet in the plane. */
final class Overlaps {
    /** A depth in the unit square that is only rounding. */
    private static final double SLACK = 1e-6;

    private Overlaps() {}

    /** Sweeps along u. */
    static boolean exist(Patch patch) {
        float[] uvs = patch.uvs();
        int[] order = IntStream.range(0, patch.count())
                .boxed()
                .sorted(Comparator.comparingDouble(i -> low(uvs, 6 * i)))
                .mapToInt(i -> 6 * i)
                .toArray();
        float[] boxes = new float[4 * order.length];
        for (int i = 0; i < 2 * order.length; i++) {
            boxes[2 * i] = low(uvs, order[i / 2] + i % 2);
            boxes[2 * i + 1] = high(uvs, order[i / 2] + i % 2);
        }
        for (int i = 0; i < order.length; i++) {
            for (int j = i + 1; j < order.length && boxes[4 * j] < boxes[4 * i + 1]; j++) {
                if (boxes[4 * j + 2] < boxes[4 * i + 3]
                        && boxes[4 * i + 2] < boxes[4 * j + 3]
                        && !separates(uvs, order[i], order[j])
                        && !separates(uvs, order[j], order[i])) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Whether an edge of the triangle at {@code a} has all of the one at {@code b} outside it. */
    private static boolean separates(float[] uvs, int a, int b) {
        for (int edge = 0; edge < 3; edge++) {
            int from = a + 2 * edge;
            int to = a + 2 * ((edge + 1) % 3);
            double own = side(uvs, from, to, a + 2 * ((edge + 2) % 3));
            double depth = Double.NEGATIVE_INFINITY;
            for (int corner = 0; corner < 3; corner++) {
                depth = Math.max(depth, Math.signum(own) * side(uvs, from, to, b + 2 * corner));
            }
            double length = Math.abs(uvs[to] - uvs[from]) + Math.abs(uvs[to + 1] - uvs[from + 1]);
            if (Math.min(depth, Math.abs(own)) <= SLACK * length) {
                return true;
            }
        }
        return false;
    }

    private static double side(float[] uvs, int from, int to, int point) {
        double u = uvs[from];
        double v = uvs[from + 1];
        return (uvs[to] - u) * (uvs[point + 1] - v) - (uvs[to + 1] - v) * (uvs[point] - u);
    }

    private static float low(float[] uvs, int at) {
        return Math.min(uvs[at], Math.min(uvs[at + 2], uvs[at + 4]));
    }

    private static float high(float[] uvs, int at) {
        return Math.max(uvs[at], Math.max(uvs[at + 2], uvs[at + 4]));
    }
}
