package org.twinlux.experiments.verify;

import java.util.List;
import java.util.function.DoubleConsumer;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.CheckFailedException;

/** Samples a comparison until its intervals decide it or the budget ends. */
public final class SequentialTest {
    /** Fewer replicates say too little about their own tails. */
    public static final int FIRST_LOOK = 16;

    private static final double GROWTH = 1.5;

    private final Comparison comparison;
    private final Plan plan;
    private final long start = System.nanoTime();
    private int replicates;
    private boolean spent;

    private SequentialTest(Comparison comparison, Plan plan) {
        this.comparison = comparison;
        this.plan = plan;
    }

    /** {@code progress} is told the share of the budget that is used. */
    public static Result run(Comparison comparison, Plan plan, DoubleConsumer progress) {
        try {
            return new SequentialTest(comparison, plan).decide(progress);
        } catch (CheckFailedException unfit) {
            return Result.failed(String.valueOf(unfit.getMessage()));
        }
    }

    private Result decide(DoubleConsumer progress) {
        sampleUpTo(FIRST_LOOK, progress);
        if (replicates < FIRST_LOOK) {
            String problem = "the budget of %s ended after %d of the %d replicates of %d spp that a verdict needs"
                    .formatted(plan.budget(), replicates, FIRST_LOOK, plan.steps());
            return new Result(Verdict.INCONCLUSIVE, problem, replicates, 0, seconds(), List.of(), null);
        }
        for (int look = 1; ; look++) {
            // 1/2 + 1/6 + 1/12 + ... = 1, however many looks there are.
            List<Interval> intervals =
                    comparison.intervals(plan.tolerance(), plan.falseAlarmRate() / (look * (look + 1)));
            Verdict verdict = Verdict.worst(intervals.stream().map(Interval::verdict));
            if (verdict != Verdict.INCONCLUSIVE || spent) {
                return new Result(verdict, null, replicates, look, seconds(), intervals, comparison.images());
            }
            sampleUpTo((int) (GROWTH * replicates), progress);
        }
    }

    private void sampleUpTo(int target, DoubleConsumer progress) {
        while (replicates < target && !spent) {
            boolean drawn = comparison.sample(replicates);
            replicates += drawn ? 1 : 0;
            double used = switch (plan.budget()) {
                case Budget.Time time -> seconds() / time.seconds();
                case Budget.Steps steps -> (double) replicates * plan.steps() / steps.steps();
            };
            spent = !drawn || used >= 1;
            progress.accept(used);
        }
    }

    private double seconds() {
        return 1e-9 * (System.nanoTime() - start);
    }
}
