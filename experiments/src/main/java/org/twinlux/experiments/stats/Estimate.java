package org.twinlux.experiments.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/** A value and its 95% interval. The ends are NaN if there is only one observation. */
public record Estimate(double value, double low, double high) {
    public static final Estimate NONE = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    private static final Map<Integer, Double> QUANTILES = new ConcurrentHashMap<>();

    /** Student's interval for the mean. */
    public static Estimate ofMean(double[] observations) {
        return around(
                StatUtils.sum(observations) / observations.length,
                Math.sqrt(StatUtils.variance(observations) / observations.length),
                observations.length);
    }

    /** The same for observations that cannot be negative, with the interval taken for the mean's logarithm. */
    public static Estimate ofPositiveMean(double[] observations) {
        Estimate plain = ofMean(observations);
        double factor = Math.exp((plain.high - plain.value) / Math.max(plain.value, Double.MIN_NORMAL));
        return new Estimate(plain.value, plain.value / factor, plain.value * factor);
    }

    /** The jackknife, given a statistic and what it becomes without one observation. */
    static Estimate jackknife(double value, int count, IntToDoubleFunction without) {
        if (count < 2) {
            return around(value, Double.NaN, count);
        }
        double[] partial = new double[count];
        Arrays.setAll(partial, without);
        return around(value, Math.sqrt((count - 1) * StatUtils.populationVariance(partial)), count);
    }

    static Estimate around(double value, double standardError, int count) {
        return new Estimate(value, value - quantile(count) * standardError, value + quantile(count) * standardError);
    }

    private static double quantile(int count) {
        return count < 2
                ? Double.NaN
                : QUANTILES.computeIfAbsent(
                        count, _ -> new TDistribution(null, count - 1).inverseCumulativeProbability(0.975));
    }

    /** Two-sided, against a true value of 0, for a symmetric interval from so many observations. */
    public double pValue(int count) {
        if (!hasInterval() || count < 2) {
            return Double.NaN;
        }
        double t = value == 0 ? 0 : quantile(count) * Math.abs(value) / (high - value);
        return Double.isInfinite(t) ? 0 : 2 * new TDistribution(null, count - 1).cumulativeProbability(-t);
    }

    public Estimate times(double positive) {
        return new Estimate(positive * value, positive * low, positive * high);
    }

    /** Of a positive estimate. */
    public Estimate reciprocal() {
        return new Estimate(1 / value, 1 / high, 1 / low);
    }

    public Estimate exp() {
        return new Estimate(Math.exp(value), Math.exp(low), Math.exp(high));
    }

    public boolean hasInterval() {
        return Double.isFinite(low) && Double.isFinite(high);
    }
}
