package org.twinlux.core.guide;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;

/**
 * Interleaves a still image's steps with the trial and the training of their guide. Those depend on the seed and the
 * step alone, so they are never saved, but done again.
 */
public final class GuidedSteps {
    /** A trial waits for this many of the image's own paths, so that it is no burden on a tiny render. */
    private static final int PATHS_BEFORE_TRIAL = 1 << 16;

    private static final int TRIAL_STREAM = 0x74726961;

    private final Job job;
    private final GuideParameters parameters;
    private final Twin twin;
    private @Nullable Progress progress;

    /** What a backend supplies. Without a field, paths are plain. */
    public interface Twin {
        /** Is asked only once a guide is needed, and may take time that is not the method's. */
        GuideTraining.Tracing tracing();

        /** Adds the steps from {@code start} up to {@code end} to the image. */
        Cost take(@Nullable GuideField field, int start, int end);

        /** Renders {@link Trial#SAMPLES} steps apart from the image. */
        Trial render(@Nullable GuideField field, Film film, Seed seed);
    }

    public GuidedSteps(Job job, GuideParameters parameters, Twin twin) {
        this.job = job;
        this.parameters = parameters;
        this.twin = twin;
    }

    public Cost take(Seed seed, int start, int end) {
        if (progress == null || !progress.seed.equals(seed) || progress.end != start) {
            progress = new Progress(seed);
            if (start > job.firstStep()) {
                var _ = progress.reach(start - 1); // A restored run's cost holds this already.
            }
        }
        Cost cost = Cost.NONE;
        for (int step = start; step < end; ) {
            cost = cost.plus(progress.reach(step));
            int next = Math.min(progress.nextChange(), end);
            cost = cost.plus(twin.take(progress.field(), step, next));
            step = next;
        }
        progress.end = end;
        return cost;
    }

    /** The guide of one step, if it has one, for a replay. */
    public @Nullable GuideField fieldAt(Seed seed, int step) {
        Progress replayed = new Progress(seed);
        var _ = replayed.reach(step);
        return replayed.field();
    }

    private final class Progress {
        final Seed seed;

        /** The step after the last that was taken. */
        int end;

        private @Nullable GuideTraining training;
        private int trialStep = Integer.MAX_VALUE;

        Progress(Seed seed) {
            this.seed = seed;
            switch (parameters.guiding()) {
                case TRUE -> training = untrained();
                case AUTO ->
                    trialStep = Math.ceilDiv(PATHS_BEFORE_TRIAL, job.film().pixels());
                case FALSE -> {}
            }
        }

        /** Does all that comes before a step. */
        Cost reach(int step) {
            Cost cost = step >= trialStep ? decide() : Cost.NONE;
            return training == null ? cost : cost.plus(training.reach(step, seed, twin.tracing()));
        }

        int nextChange() {
            return training == null ? trialStep : training.nextStep();
        }

        @Nullable
        GuideField field() {
            return training == null ? null : training.field();
        }

        private Cost decide() {
            trialStep = Integer.MAX_VALUE;
            Film film = Trial.film(job.film());
            Trial plain = twin.render(null, film, seed.derived(TRIAL_STREAM));
            if (!plain.isNoisy()) {
                return costOf(plain);
            }
            GuideTraining candidate = untrained();
            Cost cost = costOf(plain).plus(candidate.reach(0, seed, twin.tracing()));
            Trial guided = twin.render(candidate.field(), film, seed.derived(TRIAL_STREAM + 1));
            training = guided.beats(plain) ? candidate : null;
            return cost.plus(costOf(guided));
        }

        private GuideTraining untrained() {
            return new GuideTraining(job.scene(), job.film(), parameters);
        }

        private static Cost costOf(Trial trial) {
            return new Cost(
                    Map.of("guide", trial.cost().seconds()),
                    Map.of("guide", trial.cost().rays()));
        }
    }
}
