package org.twinlux.experiments.analysis;

import org.twinlux.core.Names;
import org.twinlux.experiments.stats.Gain;

/** How a variant compares with its baseline. */
public enum Verdict {
    BASELINE,

    /** To the same error. */
    FASTER,

    /** At equal time, or over the same frames, where the speed-up decides nothing. */
    LESS_ERROR,

    SLOWER,
    MORE_ERROR,

    /** The speed-up and the error ratio disagree, as they can where curves cross. */
    MIXED,

    NO_SIGNIFICANT_DIFFERENCE,

    /** Nothing could be tested: there is one seed, or the reference's error is in the way. */
    UNDECIDED;

    static Verdict of(Gain speedup, Gain errorRatio, double level) {
        if (speedup.isBetter(level)) {
            return errorRatio.isWorse(level) ? MIXED : FASTER;
        }
        if (speedup.isWorse(level)) {
            return errorRatio.isBetter(level) ? MIXED : SLOWER;
        }
        if (errorRatio.isBetter(level) || errorRatio.isWorse(level)) {
            return errorRatio.isBetter(level) ? LESS_ERROR : MORE_ERROR;
        }
        return speedup.isTested() || errorRatio.isTested() ? NO_SIGNIFICANT_DIFFERENCE : UNDECIDED;
    }

    public String words() {
        return Names.of(this).replace('-', ' ');
    }
}
