package org.twinlux.core.atlas;

import java.util.function.IntConsumer;

/**
 * A patch stretched over a rectangle of texels, from the centre of the first to the centre of the last, so that a
 * rectangular patch needs no padding. Along an axis of one texel, every point is looked up at that texel's centre.
 */
record Grid(Patch patch, int width, int height) {
    /** In texels. Rounding never carries a lookup this far, so none reaches past the outermost centres. */
    static final double MARGIN = 1.0 / 64;

    /** Where a lookup at 0 of the unit square lands, along an axis of so many texels. */
    static double start(int texels) {
        return texels == 1 ? 0.5 : 0.5 + MARGIN;
    }

    /** From there to where a lookup at 1 lands. */
    static double span(int texels) {
        return texels - 2 * start(texels);
    }

    /** The corners of a triangle in texels, x and y by turns. Here an axis of one texel spreads over that texel. */
    double[] corners(int index) {
        double[] corners = new double[6];
        for (int i = 0; i < 6; i++) {
            int texels = i % 2 == 0 ? width : height;
            double uv = patch.uvs()[6 * index + i];
            corners[i] = texels == 1 ? MARGIN + (1 - 2 * MARGIN) * uv : start(texels) + span(texels) * uv;
        }
        return corners;
    }

    /** Visits the texels whose squares, grown by {@code reach} on every side, touch a triangle. */
    void cover(int index, double reach, IntConsumer visitor) {
        double[] c = corners(index);
        int top = first(Math.min(c[1], Math.min(c[3], c[5])), reach);
        int bottom = last(Math.max(c[1], Math.max(c[3], c[5])), reach, height);
        for (int y = top; y <= bottom; y++) {
            double left = Double.POSITIVE_INFINITY;
            double right = Double.NEGATIVE_INFINITY;
            for (int from = 0; from < 6; from += 2) {
                int to = (from + 2) % 6;
                double low = Math.max(y - reach, Math.min(c[from + 1], c[to + 1]));
                double high = Math.min(y + 1 + reach, Math.max(c[from + 1], c[to + 1]));
                if (low <= high) {
                    boolean level = c[from + 1] == c[to + 1];
                    double slope = level ? 0 : (c[to] - c[from]) / (c[to + 1] - c[from + 1]);
                    double a = c[from] + slope * (low - c[from + 1]);
                    double b = c[to] + slope * (high - c[to + 1]);
                    left = Math.min(left, Math.min(a, b));
                    right = Math.max(right, Math.max(a, b));
                }
            }
            for (int x = first(left, reach); x <= last(right, reach, width); x++) {
                visitor.accept(y * width + x);
            }
        }
    }

    private static int first(double position, double reach) {
        return (int) Math.max(position - reach, 0);
    }

    private static int last(double position, double reach, int texels) {
        return (int) Math.min(position + reach, texels - 1);
    }
}
