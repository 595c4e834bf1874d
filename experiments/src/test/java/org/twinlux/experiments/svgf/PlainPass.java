package org.twinlux.experiments.svgf;

import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;

/** An a-trous pass of direct light with the default settings, a pixel at a time in double precision. */
record PlainPass(NoisyFrame frame, Image color, Image variance, int spacing) {
    private static final double[] SPLINE = {1, 4, 6, 4, 1};

    boolean has(int x, int y) {
        return x >= 0
                && x < frame.width()
                && y >= 0
                && y < frame.height()
                && frame.get(FramePlane.ALBEDO, y * frame.width() + x, 0) > 0;
    }

    /** The red and the variance. */
    double[] at(int x, int y) {
        double total = 0;
        double red = 0;
        double spread = 0;
        for (int tap = 0; tap < 25; tap++) {
            int u = x + spacing * (tap % 5 - 2);
            int v = y + spacing * (tap / 5 - 2);
            if (has(u, v)) {
                double weight = SPLINE[tap % 5] * SPLINE[tap / 5] * (tap == 12 ? 1 : edges(x, y, u, v));
                total += weight;
                red += weight * color.get(u, v, 0);
                spread += weight * weight * variance.get(u, v, 0);
            }
        }
        return new double[] {red / total, spread / (total * total)};
    }

    private double edges(int x, int y, int u, int v) {
        int p = y * frame.width() + x;
        int q = v * frame.width() + u;
        double slope =
                Math.hypot(frame.get(FramePlane.DEPTH_GRADIENT, p, 0), frame.get(FramePlane.DEPTH_GRADIENT, p, 1));
        double rise = Math.abs(frame.get(FramePlane.DEPTH, p, 0) - frame.get(FramePlane.DEPTH, q, 0));
        double cosine = IntStream.range(0, 3)
                .mapToDouble(c -> (double) frame.get(FramePlane.NORMAL, p, c) * frame.get(FramePlane.NORMAL, q, c))
                .sum();
        double least = 1e-3 * color.color(p).luminance();
        double change = Math.abs(color.color(p).luminance() - color.color(q).luminance());
        return Math.exp(-rise / (slope * Math.hypot(u - x, v - y)))
                * Math.pow(Math.max(cosine, 0), 128)
                * Math.exp(-change / (4 * Math.sqrt(blurredVariance(x, y) + 1e-10 + least * least)));
    }

    private double blurredVariance(int x, int y) {
        double total = 0;
        double sum = 0;
        for (int v = y - 1; v <= y + 1; v++) {
            for (int u = x - 1; u <= x + 1; u++) {
                double weight = has(u, v) ? (u == x ? 2 : 1) * (v == y ? 2 : 1) : 0;
                total += weight;
                sum += weight > 0 ? weight * variance.get(u, v, 0) : 0;
            }
        }
        return sum / total;
    }
}
