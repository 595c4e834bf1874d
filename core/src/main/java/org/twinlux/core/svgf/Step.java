package org.twinlux.core.svgf;

import java.util.List;

/**
 * One pass over the image, which reads only what earlier passes have finished. A buffer has four floats a pixel. In a
 * buffer of light they are the colour and its luminance's variance, or {@link #MISSING} or {@link #ABSENT} and black.
 */
public sealed interface Step<B> {
    /** Not sampled, and not yet filled in from elsewhere. */
    int MISSING = -1;

    /** The background, or a surface without such light: never filled in. */
    int ABSENT = -2;

    /** Its name in a run's cost. */
    String pass();

    /** Fills the frame's {@link Guides}. */
    record Pack<B>() implements Step<B> {
        @Override
        public String pass() {
            return "denoise-guides";
        }
    }

    /**
     * Merges a channel's signals and clamps fireflies. The target has the luminance that was removed for a variance.
     *
     * @param limit the greatest luminance, or 0
     */
    record Gather<B>(Channel channel, float limit, B target) implements Step<B> {
        @Override
        public String pass() {
            return "denoise-input";
        }
    }

    /**
     * Reprojects and accumulates. Moments are m1, m2, the history's length and a {@link Reprojection}.
     *
     * @param ratio this frame's exposure over the last one's, or 0 to read no history
     */
    record Temporal<B>(
            String pass, HistoryParameters rules, float ratio, B samples, B history, B oldMoments, B target, B moments)
            implements Step<B> {}

    /** Estimates the variance of short histories from their neighbours' moments. */
    record Fallback<B>(Channel channel, float exposure, B source, B moments, B target) implements Step<B> {
        @Override
        public String pass() {
            return "denoise-fallback";
        }

        /** A tap weighs exp(-this * its difference in luminance): only Falcor's does, as if the deviation were 1. */
        public float luminanceScale(DenoiserParameters parameters) {
            boolean used = parameters.schedule().fallback() == ScheduleParameters.Fallback.FALCOR
                    && parameters.edges().luminanceWeight();
            return used ? (float) (1 / (parameters.edges().sigmaL() * exposure)) : 0;
        }
    }

    /** One pass of the plan's stencil, with taps {@code 2^level} pixels apart. */
    record Blur<B>(Channel channel, float exposure, int level, B source, B target) implements Step<B> {
        @Override
        public String pass() {
            return "denoise-spatial";
        }

        public float epsilon(EdgeParameters edges) {
            return Math.max((float) edges.epsilon() * exposure * exposure, Float.MIN_NORMAL);
        }

        public float fixedDeviation(EdgeParameters edges) {
            return (float) edges.fixedDeviation() * exposure / (1 << level);
        }
    }

    /** Adds the emission and each of the plan's channels; with none, the frame's own signals. */
    record Compose<B>(List<B> sources, B target) implements Step<B> {
        @Override
        public String pass() {
            return "compose";
        }
    }
}
