package org.twinlux.experiments.stats;

import java.util.function.Function;
import java.util.function.ToDoubleBiFunction;

/**
 * The factor by which a variant beats a baseline: above 1 is better. Nothing is extrapolated, and no error under
 * {@code lowestTrusted} is judged, since the reference is too noisy for that. The factor may then be only a bound.
 *
 * @param pValue the chance of a factor this far from 1 if the two are alike; NaN without an interval
 * @param at the error, time or number of steps at which they are compared
 */
public record Gain(Bound kind, Estimate factor, double pValue, double at) {
    public static final Gain NONE = new Gain(Bound.UNRESOLVED, Estimate.NONE, Double.NaN, Double.NaN);

    /** The speed-up: the baseline's time over the variant's, to the lowest error that both reach. */
    public static Gain atEqualError(Curve baseline, Curve variant, double lowestTrusted) {
        ToDoubleBiFunction<Track, Track> target =
                (b, v) -> Math.max(lowestTrusted, Math.max(b.finalError(), v.finalError()));
        double error = target.applyAsDouble(baseline.mean(), variant.mean());
        if (!(error > 0)) {
            return NONE;
        }
        Bound kind = Bound.of(baseline.mean().staysUnder(error), variant.mean().staysUnder(error));
        return of(baseline, variant, kind, error, (b, v) -> {
            double own = target.applyAsDouble(b, v);
            return b.secondsToReach(own) / v.secondsToReach(own);
        });
    }

    /** The baseline's error over the variant's, at the latest time that both ran to. */
    public static Gain atEqualTime(Curve baseline, Curve variant, double lowestTrusted) {
        return atEqualTime(baseline, variant, lowestTrusted, Double.POSITIVE_INFINITY);
    }

    /** The same, but no later than a given time. */
    public static Gain atEqualTime(Curve baseline, Curve variant, double lowestTrusted, double latest) {
        return along(Track::seconds, latest, baseline, variant, lowestTrusted);
    }

    /** The same after the most steps that both took. */
    public static Gain atEqualSteps(Curve baseline, Curve variant, double lowestTrusted) {
        return along(Track::steps, Double.POSITIVE_INFINITY, baseline, variant, lowestTrusted);
    }

    /** The same for the means over all points, which must be the same frames in both. */
    public static Gain overFrames(Curve baseline, Curve variant, double lowestTrusted) {
        return ofErrors(baseline, variant, lowestTrusted, Double.NaN, (own, _) -> own.average());
    }

    /** Whether the variant is better, by a test at this level. An upper bound cannot show that. */
    public boolean isBetter(double level) {
        return kind != Bound.AT_MOST && factor.value() > 1 && pValue <= level;
    }

    public boolean isWorse(double level) {
        return kind != Bound.AT_LEAST && factor.value() < 1 && pValue <= level;
    }

    /** Whether a difference either way would have shown. */
    public boolean isTested() {
        return kind == Bound.MEASURED && factor.hasInterval();
    }

    /** The baseline's gain over the variant. */
    public Gain inverse() {
        return new Gain(kind.inverse(), factor.reciprocal(), pValue, at);
    }

    private static Gain along(
            Function<Track, double[]> axis, double latest, Curve baseline, Curve variant, double lowestTrusted) {
        ToDoubleBiFunction<Track, Track> shared =
                (a, b) -> Math.min(latest, Math.min(last(axis.apply(a)), last(axis.apply(b))));
        double at = shared.applyAsDouble(baseline.mean(), variant.mean());
        if (at < Math.max(axis.apply(baseline.mean())[0], axis.apply(variant.mean())[0])) {
            return NONE;
        }
        return ofErrors(
                baseline,
                variant,
                lowestTrusted,
                at,
                (own, other) -> own.errorAlong(axis.apply(own), shared.applyAsDouble(own, other)));
    }

    /** {@code error} gives that of the first track, where it is compared with the second. */
    private static Gain ofErrors(
            Curve baseline, Curve variant, double lowestTrusted, double at, ToDoubleBiFunction<Track, Track> error) {
        Bound kind = Bound.of(
                error.applyAsDouble(baseline.mean(), variant.mean()) < lowestTrusted,
                error.applyAsDouble(variant.mean(), baseline.mean()) < lowestTrusted);
        return of(
                baseline,
                variant,
                kind,
                at,
                (b, v) -> Math.max(lowestTrusted, error.applyAsDouble(b, v))
                        / Math.max(lowestTrusted, error.applyAsDouble(v, b)));
    }

    private static Gain of(
            Curve baseline, Curve variant, Bound kind, double at, ToDoubleBiFunction<Track, Track> factor) {
        Estimate log = Bootstrap.of(baseline, variant, (b, v) -> Math.log(factor.applyAsDouble(b, v)));
        if (kind == Bound.UNRESOLVED || !Double.isFinite(log.value())) {
            return NONE;
        }
        return new Gain(kind, log.exp(), log.pValue(Math.min(baseline.seeds(), variant.seeds())), at);
    }

    private static double last(double[] values) {
        return values[values.length - 1];
    }
}
