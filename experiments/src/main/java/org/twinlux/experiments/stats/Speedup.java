package org.twinlux.experiments.stats;

/**
 * The baseline's time over a variant's, to the lowest error that both reach. Nothing is extrapolated.
 *
 * @param error where they are compared, as {@link org.twinlux.experiments.metric.Metric#asError} gives it
 */
public record Speedup(Kind kind, Estimate factor, double error) {
    public enum Kind {
        MEASURED,

        /** The variant's first step is already under the error, so the factor is a lower bound. */
        AT_LEAST,

        /** The baseline's first step is already under the error, so the factor is an upper bound. */
        AT_MOST,

        /** The curves cannot be told apart from the reference's noise, or are not finite. */
        UNRESOLVED
    }

    /**
     * Seeds are left out in pairs for the interval, since they were timed together and share random numbers.
     *
     * @param lowestTrusted the error under which the reference is too noisy to judge by
     */
    public static Speedup of(Curve baseline, Curve variant, double lowestTrusted) {
        double error = target(baseline, variant, lowestTrusted);
        Estimate factor = Estimate.jackknife(baseline.seeds().size(), seeds -> {
                    Curve b = baseline.of(seeds);
                    Curve v = variant.of(seeds);
                    double target = target(b, v, lowestTrusted);
                    return Math.log(b.secondsToReach(target) / v.secondsToReach(target));
                })
                .exp();
        boolean baselineStartsThere = baseline.staysUnder(error);
        boolean variantStartsThere = variant.staysUnder(error);
        if ((baselineStartsThere && variantStartsThere) || !(error > 0) || !Double.isFinite(factor.value())) {
            return new Speedup(Kind.UNRESOLVED, new Estimate(Double.NaN, Double.NaN, Double.NaN), Double.NaN);
        }
        Kind kind = variantStartsThere ? Kind.AT_LEAST : baselineStartsThere ? Kind.AT_MOST : Kind.MEASURED;
        return new Speedup(kind, factor, error);
    }

    private static double target(Curve baseline, Curve variant, double lowestTrusted) {
        return Math.max(lowestTrusted, Math.max(baseline.finalError(), variant.finalError()));
    }

    public boolean isFaster() {
        return kind != Kind.AT_MOST && factor.low() > 1;
    }

    public boolean isSlower() {
        return kind != Kind.AT_LEAST && factor.high() < 1;
    }
}
