package org.twinlux.core.guide;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;

/** Interleaves a still image's steps with the training of their guide. It is never saved, but trained again. */
public final class GuidedSteps {
    private final Job job;
    private final GuideParameters parameters;
    private final GuideTraining.Tracing tracing;
    private @Nullable Progress progress;

    /** {@code step} is the next one. */
    private record Progress(GuideTraining training, Seed seed, int step) {}

    /** A twin's steps from {@code start} up to {@code end}. */
    @FunctionalInterface
    public interface Steps {
        Cost take(GuideField field, int start, int end);
    }

    public GuidedSteps(Job job, GuideParameters parameters, GuideTraining.Tracing tracing) {
        this.job = job;
        this.parameters = parameters;
        this.tracing = tracing;
    }

    public Cost take(Seed seed, int start, int end, Steps steps) {
        GuideTraining training = progress != null && progress.seed().equals(seed) && progress.step() == start
                ? progress.training()
                : new GuideTraining(job.scene(), job.film(), parameters);
        if (start > job.firstStep()) {
            training.reach(start - 1, seed, tracing); // A restored run's cost holds these rounds already.
        }
        Cost cost = Cost.NONE;
        for (int step = start; step < end; ) {
            cost = cost.plus(training.reach(step, seed, tracing));
            int next = Math.min(training.nextStep(), end);
            cost = cost.plus(steps.take(training.field(), step, next));
            step = next;
        }
        progress = new Progress(training, seed, end);
        return cost;
    }

    /** The guide of one step, for a replay. */
    public GuideField fieldAt(Seed seed, int step) {
        GuideTraining training = new GuideTraining(job.scene(), job.film(), parameters);
        training.reach(step, seed, tracing);
        return training.field();
    }
}
