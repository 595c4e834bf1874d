package org.twinlux.experiments.verify;

import java.util.Comparator;
import java.util.stream.Stream;

/** From best to worst. */
public enum Verdict {
    /** The bias is shown to be under the tolerance. */
    PASS,
    INCONCLUSIVE,
    /** The bias is shown to be over the tolerance, or there is no fit image to judge. */
    FAIL;

    /** Judging nothing is no pass. */
    public static Verdict worst(Stream<Verdict> verdicts) {
        return verdicts.max(Comparator.naturalOrder()).orElse(INCONCLUSIVE);
    }
}
