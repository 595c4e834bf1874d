package org.twinlux.experiments.runner;

import java.util.List;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;

/**
 * One run of a variant. A pilot, with seed 0, shows how good the reference has to be and gives the report its
 * pictures. The measured runs, with seeds from 1, then have no say in the reference.
 *
 * @param splits which of a still image's checkpoints keep their images
 */
record Trial(Variant variant, int seed, String key, Study.Splits splits) {
    boolean isPilot() {
        return seed == 0;
    }

    /** The step of the next checkpoint after this one. The end of the budget is a checkpoint too. */
    int stopAfter(int step) {
        Frames frames = variant.frames();
        if (frames == null) {
            return isPilot() ? Integer.MAX_VALUE : Math.clamp(2L * Integer.highestOneBit(step), 1, Integer.MAX_VALUE);
        }
        return frames.scored().stream()
                .filter(frame -> frame >= step && (!isPilot() || keeps(frame + 1, false)))
                .findFirst()
                .map(frame -> frame + 1)
                .orElse(Integer.MAX_VALUE);
    }

    /** Whether the checkpoint at this step, which may be the last, leaves its images in the folder. */
    boolean keeps(int step, boolean last) {
        Frames frames = variant.frames();
        if (frames == null) {
            return splits == Study.Splits.CURVE || (last && splits == Study.Splits.END);
        }
        return isPilot()
                && (frames.kept().contains(step - 1)
                        || variant.picture().probes().contains(step - 1));
    }

    /** Those whose images are kept. */
    List<Standard> keptLayers() {
        return isPilot() ? variant.standards() : List.of(variant.picture());
    }
}
