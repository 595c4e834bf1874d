package org.twinlux.experiments.stats;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A value and its 95% interval. The ends are NaN if there is only one observation. */
public record Estimate(double value, double low, double high) {
    public static final Estimate NONE = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    /** Student's interval for the mean. */
    public static Estimate ofMean(double[] observations) {
        return around(
                StatUtils.mean(observations),
                Math.sqrt(StatUtils.variance(observations) / observations.length),
                observations.length);
    }

    /** The same for observations that cannot be negative, with the interval taken for the mean's logarithm. */
    public static Estimate ofPositiveMean(double[] observations) {
        Estimate plain = ofMean(observations);
        double factor = Math.exp((plain.high - plain.value) / Math.max(plain.value, Double.MIN_NORMAL));
        return new Estimate(plain.value, plain.value / factor, plain.value * factor);
    }

    /** The jackknife for a statistic that is computed from the observations whose indices it is given. */
    public static Estimate jackknife(int count, ToDoubleFunction<int[]> statistic) {
        double value = statistic.applyAsDouble(IntStream.range(0, count).toArray());
        return jackknife(
                value,
                count,
                omitted -> statistic.applyAsDouble(
                        IntStream.range(0, count).filter(i -> i != omitted).toArray()));
    }

    /** The same, given the statistic and what it becomes without one observation. */
    static Estimate jackknife(double value, int count, IntToDoubleFunction without) {
        if (count < 2) {
            return around(value, Double.NaN, count);
        }
        double[] partial = new double[count];
        Arrays.setAll(partial, without);
        return around(value, Math.sqrt((count - 1) * StatUtils.populationVariance(partial)), count);
    }

    private static Estimate around(double value, double standardError, int count) {
        double t = count < 2 ? Double.NaN : new TDistribution(null, count - 1).inverseCumulativeProbability(0.975);
        return new Estimate(value, value - t * standardError, value + t * standardError);
    }

    public Estimate exp() {
        return new Estimate(Math.exp(value), Math.exp(low), Math.exp(high));
    }

    public boolean hasInterval() {
        return Double.isFinite(low) && Double.isFinite(high);
    }
}
