package org.twinlux.experiments.verify;

import java.util.List;

/**
 * The bias of one channel of one region, and its simultaneous confidence interval. All are shares of the baseline's
 * level there, or of the floor where the region is darker than that.
 */
public record Interval(
        Region region,
        String channel,
        boolean whole,
        Scale scale,
        double bias,
        double low,
        double high,
        double standardError,
        double tolerance) {
    static final List<String> CHANNELS = List.of("red", "green", "blue");

    /** The probability with which a {@link #detectable} bias fails, and its normal quantile. */
    public static final double POWER = 0.9;

    private static final double POWER_QUANTILE = 1.2815515655446004;

    /** What the bias is a share of. */
    public enum Scale {
        LEVEL,
        FLOOR,
        BLACK_FLOOR
    }

    public Verdict verdict() {
        if (low > tolerance || high < -tolerance) {
            return Verdict.FAIL;
        }
        return low >= -tolerance && high <= tolerance ? Verdict.PASS : Verdict.INCONCLUSIVE;
    }

    /** The smallest bias, of either sign, whose interval would lie outside the tolerance with {@link #POWER}. */
    public double detectable() {
        return tolerance + margin() + POWER_QUANTILE * standardError;
    }

    /** The longer arm of the interval. */
    public double margin() {
        return Math.max(bias - low, high - bias);
    }

    /** The one that is further from a pass. */
    Interval worse(Interval other) {
        int order = verdict().compareTo(other.verdict());
        return order > 0 || (order == 0 && severity() >= other.severity()) ? this : other;
    }

    /** How many tolerances a failure is shown to be, or any other may be. */
    private double severity() {
        return (verdict() == Verdict.FAIL ? Math.max(low, -high) : Math.max(high, -low)) / tolerance;
    }
}
