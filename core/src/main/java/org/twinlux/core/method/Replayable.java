package org.twinlux.core.method;

import java.util.List;

/** A {@link Run} that can tell how it came by one sample. Replaying changes nothing in the run. */
public interface Replayable {
    /** What happens to a pixel's sample, in order. Twins give the same facts for as long as they agree. */
    List<Fact> replay(int x, int y, int step);

    /**
     * One thing that happened.
     *
     * @param stage heads the facts that belong together, such as those of one bounce
     * @param choice a discrete outcome, which twins must share exactly; empty if there is none
     * @param numbers values that twins share up to rounding
     */
    record Fact(String stage, String name, String choice, List<Double> numbers) {}
}
