package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A mean, and the margin that its error passes once in a million times, by Student's t. */
public record Estimate(double mean, double margin) {
    /** The relative error allowed for single precision, beyond the noise. */
    private static final double ROUNDING = 2e-5;

    private static final double LEVEL = 1e-6;

    /** The same margin, in standard deviations of a normal error. */
    static final double DEVIATIONS = 4.9;

    /** From independent values. */
    public static Estimate of(double[] values) {
        double t = new TDistribution(null, values.length - 1.0).inverseCumulativeProbability(1 - LEVEL / 2);
        return new Estimate(StatUtils.mean(values), t * Math.sqrt(StatUtils.variance(values) / values.length));
    }

    /** It also fails if the noise is so high that a relative error of {@code resolution} would be within the margin. */
    public void assertIs(String what, double expected, double resolution) {
        assertThat(mean).as(what).isCloseTo(expected, within(margin + ROUNDING * Math.abs(expected)));
        assertThat(margin)
                .as("the margin of %s, at %s", what, expected)
                .isLessThanOrEqualTo(resolution * Math.abs(expected));
    }
}
