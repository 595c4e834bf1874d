package org.twinlux.experiments.stats;

/**
 * The baseline's time over a variant's, to the lowest error that both reach. Nothing is extrapolated: if one
 * of them is under that error from its first step, the factor is only a bound.
 *
 * @param error where they are compared, as {@link org.twinlux.experiments.metric.Metric#asError} gives it
 */
public record Speedup(Bound kind, Estimate factor, double error) {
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
            return new Speedup(Bound.UNRESOLVED, Estimate.NONE, Double.NaN);
        }
        return new Speedup(Bound.of(baselineStartsThere, variantStartsThere), factor, error);
    }

    private static double target(Curve baseline, Curve variant, double lowestTrusted) {
        return Math.max(lowestTrusted, Math.max(baseline.finalError(), variant.finalError()));
    }

    public boolean isFaster() {
        return kind != Bound.AT_MOST && factor.low() > 1;
    }

    public boolean isSlower() {
        return kind != Bound.AT_LEAST && factor.high() < 1;
    }
}
