package org.twinlux.experiments.results;

import java.util.List;
import java.util.Map;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.NonFinite;

/**
 * One timed run of one variant on one scene and backend, with one seed.
 *
 * @param sitting when the process that finished it began
 * @param checkpoints after 1, 2, 4, ... steps, or after each scored frame of a moving image; the last ends the budget
 * @param totals the measures that describe a whole moving image
 */
public record Cell(
        int seed,
        String sitting,
        List<Checkpoint> checkpoints,
        Map<String, Double> totals,
        Cost cost,
        NonFinite nonFinite) {
    /** Metrics and measures by name, after so many steps and seconds of the method's own work. */
    public record Checkpoint(int step, double seconds, Map<String, Double> values) {}

    public Checkpoint end() {
        return checkpoints.getLast();
    }
}
