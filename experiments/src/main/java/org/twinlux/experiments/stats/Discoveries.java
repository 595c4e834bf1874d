package org.twinlux.experiments.stats;

import java.util.stream.DoubleStream;

/** Among many tests, one in twenty passes by chance. Benjamini and Hochberg's rule allows for that. */
public final class Discoveries {
    /** The share of the significant results that may be false, on average. */
    public static final double FALSE_SHARE = 0.05;

    private Discoveries() {}

    /** The level up to which these p-values are significant. NaN stands for a test that was not made. */
    public static double level(DoubleStream pValues) {
        double[] sorted = pValues.filter(p -> !Double.isNaN(p)).sorted().toArray();
        int passed = sorted.length;
        while (passed > 1 && sorted[passed - 1] > FALSE_SHARE * passed / sorted.length) {
            passed--;
        }
        return passed == 0 ? FALSE_SHARE : FALSE_SHARE * passed / sorted.length;
    }
}
