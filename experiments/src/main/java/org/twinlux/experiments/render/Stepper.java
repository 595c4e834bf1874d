package org.twinlux.experiments.render;

import java.util.function.DoubleConsumer;
import org.twinlux.core.method.Run;

/** Advances a run in chunks: long enough to hide the cost of a call, short enough to show progress. */
public final class Stepper {
    private static final double FIRST_CHUNK_SECONDS = 0.4;

    /** A pixel's samples find each other's data in the cache, so a long run takes several at a time. */
    private static final double LONGEST_CHUNK_SECONDS = 4;

    private static final int MAX_GROWTH = 8;

    private final Run run;
    private int chunk = 1;

    public Stepper(Run run) {
        this.run = run;
    }

    /** Spends the whole budget, telling {@code progress} the share used after each chunk. */
    public void spend(Budget budget, DoubleConsumer progress) {
        advanceTo(Integer.MAX_VALUE, budget, progress);
    }

    /** Stops at this step, or sooner if the budget ends. */
    public void advanceTo(int step, Budget budget, DoubleConsumer progress) {
        while (true) {
            int steps = Math.min(
                    step - run.steps(), run.startsOver() ? leap(budget) : Math.min(chunk, budget.stepsLeft(run)));
            if (steps <= 0) {
                return;
            }
            long start = System.nanoTime();
            run.advance(steps);
            double wanted = Math.clamp(run.cost().seconds() / 2, FIRST_CHUNK_SECONDS, LONGEST_CHUNK_SECONDS);
            double fitting = steps * wanted / (1e-9 * Math.max(1, System.nanoTime() - start));
            chunk = (int) Math.clamp(fitting, 1, (double) MAX_GROWTH * chunk);
            progress.accept(budget.used(run));
        }
    }

    /** Such a run pays for all its steps at each call. Its pace is uncertain, so it aims a little beyond a time. */
    private int leap(Budget budget) {
        int left = budget.stepsLeft(run);
        return left > 0 && budget instanceof Budget.Time
                ? Math.clamp(left + run.steps() / 16L, 1, Math.clamp((long) MAX_GROWTH * run.steps(), 1, 1 << 30))
                : left;
    }
}
