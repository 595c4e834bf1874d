package org.twinlux.cpu.path;

import org.twinlux.core.math.Var3;

/** May end a path early, with what a cache knows of the rest. Each thread has its own. */
public interface Cutoff {
    enum Verdict {
        GOES_ON,
        /** The radiance is all that the vertex reflects. */
        ENDS,
        /** The radiance lacks direct light, for which one last light is sampled. */
        ENDS_AFTER_LIGHT
    }

    /** Judges the vertex that the tracer has settled, once its emission is gathered. */
    Verdict judge(PathTracer tracer, Var3 radiance);

    /** Supplies what it knows of the light along a ray that was cut short at a distance, and counts as a miss. */
    default void standIn(Path path, float distance) {}
}
