package org.twinlux.core.guide;

import org.twinlux.core.method.Parameter;

/** The switches of path guiding. They change only the variance. */
public record GuideParameters(
        @Parameter(
                value = "auto",
                off = "false",
                help = "Learn where light comes from, and look for it there; auto does so if a trial shows a gain")
        Guiding guiding,

        @Parameter(value = "262144", min = 0, max = 1 << 30, help = "Paths that train the guide before the first step")
        int guidingStart,

        @Parameter(value = "0.03125", min = 0, max = 1, help = "Further training paths, for each pixel and step")
        double guidingRate,

        @Parameter(value = "0.2", min = 0.01, max = 0.99, help = "The least share of bounces that the BSDF still draws")
        double guidingBsdfShare,

        @Parameter(
                value = "2",
                min = 0.1,
                max = 1e6,
                help = "A guide's cell splits at this many lit samples a round, times the root of the round's paths")
        double guidingSplit,

        @Parameter(
                value = "1.5",
                min = 1,
                max = 2,
                help = "Training weighs a path by this power of its light: 1 fits the light, 2 minimises variance")
        double guidingPower) {
    public enum Guiding {
        AUTO,
        TRUE,
        FALSE
    }

    /** Whether it guides from the first step, with no trial. */
    public boolean always() {
        return guiding == Guiding.TRUE;
    }
}
