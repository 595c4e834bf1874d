package org.twinlux.experiments.reference;

import java.util.OptionalInt;

/** How a reference grows until its own error is far below that of the best variant. Steps count per replicate. */
public final class ReferenceGrowth {
    /** The share of the best variant's relmse that the reference's own may be. */
    private static final double OWN_SHARE = 0.1;

    private static final int CAP_IN_RUNS = 64;
    private static final int SMALLEST_CAP = 1024;
    private static final int LARGEST_JUMP = 4;

    /** With fewer, the replicates miss too much rare light for their scatter to be believed. */
    private static final int FEWEST_STEPS = 32;

    private ReferenceGrowth() {}

    /** The cap in steps over all replicates, given the steps of the longest run on the reference's backend. */
    public static int cap(OptionalInt chosen, int runSteps) {
        return chosen.orElse(Math.clamp((long) CAP_IN_RUNS * runSteps, SMALLEST_CAP, Reference.MAX_SPP));
    }

    /** Steps that no reference for a run of this length is likely to need fewer than. */
    public static int firstGuess(int runSteps) {
        return roundedUp(Math.max(runSteps / 2.0, FEWEST_STEPS));
    }

    /** Whether the reference's own relmse is small enough beside the one measured of the best image, which includes it. */
    public static boolean suffices(double own, double measured) {
        return own <= OWN_SHARE * (measured - own);
    }

    /** The steps to try after these did not suffice. */
    public static int next(int steps, double own, double measured) {
        double best = measured - own;
        return roundedUp(steps * (best > 0 ? Math.min(own / (OWN_SHARE * best), LARGEST_JUMP) : LARGEST_JUMP));
    }

    /** The next of 1, 2, 3, 4, 6, 8, 12, ...: few enough for studies to share, and whole sets of Sobol points. */
    private static int roundedUp(double steps) {
        int whole = Math.max(1, (int) Math.ceil(steps));
        int power = Integer.highestOneBit(whole);
        return whole == power ? power : whole <= power + power / 2 ? power + power / 2 : 2 * power;
    }
}
