package org.twinlux.experiments.study;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.results.Provenance.Sizing;

/** Grows a reference until its own error is far below the error of the best of some images. Steps count per replicate. */
final class ReferenceGrowth {
    /** The share of the best variant's relmse that the reference's own may be. */
    static final double OWN_SHARE = 0.1;

    private static final int CAP_IN_RUNS = 64;
    private static final int SMALLEST_CAP = 1024;
    private static final int LARGEST_JUMP = 4;

    /** With fewer, the replicates miss too much rare light for their scatter to be believed. */
    private static final int FEWEST_STEPS = 32;

    record Sized(Reference reference, Sizing sizing) {}

    private ReferenceGrowth() {}

    /** The cap in steps over all replicates, given the steps of the longest run on the reference's backend. */
    static int cap(Study.ReferenceSize size, int runSteps) {
        return size.maxSpp().orElse(Math.clamp((long) CAP_IN_RUNS * runSteps, SMALLEST_CAP, Reference.MAX_SPP));
    }

    /** Steps that no reference for a run of this length is likely to need fewer than. */
    static int firstGuess(int runSteps) {
        return roundedUp(Math.max(runSteps / 2.0, FEWEST_STEPS));
    }

    static Sized grow(IntFunction<Reference> render, int firstSteps, int maxSteps, List<Image> finals) {
        int steps = Math.min(firstSteps, maxSteps);
        while (true) {
            Reference reference = render.apply(steps);
            double own = reference.floor(Metrics.RELMSE).total();
            ToDoubleFunction<Image> relmse = Metrics.RELMSE.against(reference.mean());
            // A measured error is the image's own plus the reference's.
            double best = finals.stream()
                            .mapToDouble(relmse)
                            .filter(Double::isFinite)
                            .min()
                            .orElse(Double.MAX_VALUE)
                    - own;
            if (own <= OWN_SHARE * best) {
                return new Sized(reference, Sizing.GROWN);
            }
            if (steps == maxSteps) {
                return new Sized(reference, Sizing.CAPPED);
            }
            double factor = best > 0 ? Math.min(own / (OWN_SHARE * best), LARGEST_JUMP) : LARGEST_JUMP;
            steps = Math.min(roundedUp(steps * factor), maxSteps);
        }
    }

    /** The next of 1, 2, 3, 4, 6, 8, 12, ...: few enough for studies to share, and whole sets of Sobol points. */
    private static int roundedUp(double steps) {
        int whole = Math.max(1, (int) Math.ceil(steps));
        int power = Integer.highestOneBit(whole);
        return whole == power ? power : whole <= power + power / 2 ? power + power / 2 : 2 * power;
    }
}
