package org.twinlux.experiments.results;

import java.util.List;
import java.util.Map;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.NonFinite;

/** One timed run of one variant on one scene and backend, with one seed. */
public record Cell(int seed, List<Checkpoint> checkpoints, Cost cost, NonFinite nonFinite) {
    /** The metrics by name, after so many steps and seconds of the method's own work. */
    public record Checkpoint(int step, double seconds, Map<String, Double> values) {}
}
