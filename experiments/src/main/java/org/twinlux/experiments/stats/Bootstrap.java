package org.twinlux.experiments.stats;

import java.util.Arrays;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;

/**
 * Intervals from resampling the seeds. A study has few, and percentiles of the resamples would then be too narrow. So
 * the resamples give a standard error, which is widened by sqrt(n / (n - 1)) and used with Student's t.
 */
final class Bootstrap {
    private static final int RESAMPLES = 500;

    /** By the number of seeds. They are fixed, so a report can be made again with the same figures. */
    private static final Map<Integer, int[][]> DRAWS = new ConcurrentHashMap<>();

    private Bootstrap() {}

    static Estimate of(Curve curve, ToDoubleFunction<Track> statistic) {
        int[][] draws = draws(curve.seeds());
        return of(
                statistic.applyAsDouble(curve.mean()),
                curve.seeds(),
                i -> statistic.applyAsDouble(curve.track(draws[i])));
    }

    /** Both curves get the same seeds, since those were timed together and share random numbers. */
    static Estimate of(Curve first, Curve second, ToDoubleBiFunction<Track, Track> statistic) {
        int[][] firsts = draws(first.seeds());
        int[][] seconds = draws(second.seeds());
        return of(
                statistic.applyAsDouble(first.mean(), second.mean()),
                Math.min(first.seeds(), second.seeds()),
                i -> statistic.applyAsDouble(first.track(firsts[i]), second.track(seconds[i])));
    }

    private static Estimate of(double value, int seeds, IntToDoubleFunction resampled) {
        if (seeds < 2 || !Double.isFinite(value)) {
            return new Estimate(value, Double.NaN, Double.NaN);
        }
        double[] values = new double[RESAMPLES];
        Arrays.setAll(values, resampled);
        return Estimate.around(value, Math.sqrt(StatUtils.variance(values) * seeds / (seeds - 1)), seeds);
    }

    private static int[][] draws(int seeds) {
        return DRAWS.computeIfAbsent(seeds, _ -> {
            SplittableRandom random = new SplittableRandom(seeds);
            int[][] draws = new int[RESAMPLES][];
            Arrays.setAll(draws, _ -> random.ints(seeds, 0, seeds).toArray());
            return draws;
        });
    }
}
