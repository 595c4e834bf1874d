package org.twinlux.experiments.stats;

/**
 * The baseline's error over a variant's, at the latest time that both ran to. Nothing is extrapolated, and an error
 * that is too low for the reference to judge counts as the lowest that it can, which makes the factor a bound.
 */
public record ErrorRatio(Bound kind, Estimate factor, double seconds) {
    /** The arguments and the interval are those of {@link Speedup#of}. */
    public static ErrorRatio of(Curve baseline, Curve variant, double lowestTrusted) {
        double time = lastCommonTime(baseline, variant);
        Estimate factor = Estimate.jackknife(baseline.seeds().size(), seeds -> {
                    Curve b = baseline.of(seeds);
                    Curve v = variant.of(seeds);
                    double at = lastCommonTime(b, v);
                    return Math.log(Math.max(lowestTrusted, b.errorAt(at)) / Math.max(lowestTrusted, v.errorAt(at)));
                })
                .exp();
        boolean overlap = time >= Math.max(baseline.firstSeconds(), variant.firstSeconds());
        boolean baselineIsUnder = baseline.errorAt(time) < lowestTrusted;
        boolean variantIsUnder = variant.errorAt(time) < lowestTrusted;
        if (!overlap || (baselineIsUnder && variantIsUnder) || !Double.isFinite(Math.log(factor.value()))) {
            return new ErrorRatio(Bound.UNRESOLVED, Estimate.NONE, Double.NaN);
        }
        return new ErrorRatio(Bound.of(baselineIsUnder, variantIsUnder), factor, time);
    }

    private static double lastCommonTime(Curve baseline, Curve variant) {
        return Math.min(baseline.finalSeconds(), variant.finalSeconds());
    }
}
