package org.twinlux.experiments.verify;

import java.util.SplittableRandom;
import org.twinlux.core.InputException;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Budget;

/**
 * How one check is run.
 *
 * @param tiles along the image's longer side
 * @param steps of one replicate, such as samples per pixel
 * @param budget of wall-clock time from the first replicate on, or of steps over all of one side's replicates
 * @param seed picks the replicates' seeds
 * @param falseAlarmRate the chance that any interval of any look misses; it bounds a false pass as well
 */
public record Plan(Tolerance tolerance, int tiles, int steps, Budget budget, int seed, double falseAlarmRate) {
    /** Of a whole run. Its checks share it equally. */
    public static final double FALSE_ALARM_RATE = 0.01;

    public static final Budget BUDGET = new Budget.Time(60);

    /** The longer side of the film, where no image sets it. */
    public static final int SIDE = 64;

    /** Paired samples cancel nearly all noise, which leaves room for small tiles. */
    private static final int TWINS_TILES = 16;

    private static final int OUTSIDE_TILES = 6;

    public Plan {
        InputException.require(steps >= 1, "the number of samples must be at least 1, not %d", steps);
    }

    public static Plan twins(Film film) {
        return new Plan(Tolerance.TWINS, TWINS_TILES, stepsFor(film, 1 << 15), BUDGET, 0, FALSE_ALARM_RATE);
    }

    public static Plan outside(Film film) {
        return new Plan(Tolerance.OUTSIDE, OUTSIDE_TILES, stepsFor(film, 1 << 18), BUDGET, 0, FALSE_ALARM_RATE);
    }

    /** The least power of two that gives this many samples in all; low-discrepancy points are best at those. */
    public static int stepsFor(Film film, int samples) {
        return Integer.highestOneBit(2 * Math.ceilDiv(samples, film.pixels()) - 1);
    }

    public Plan with(Budget other, int otherSeed) {
        return new Plan(tolerance, tiles, steps, other, otherSeed, falseAlarmRate);
    }

    /** Consecutive seeds, from a start that is scattered so that the plans of seeds 1 and 2 share none. */
    public Seed stream(int replicate) {
        return Seed.of((new SplittableRandom(seed).nextInt() + replicate) & Integer.MAX_VALUE);
    }

    /** A stream that no outside image can have used, even if twinlux rendered it. */
    public Seed referenceStream(int replicate) {
        return Seed.reference(stream(replicate).key());
    }
}
