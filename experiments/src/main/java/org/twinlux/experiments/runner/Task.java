package org.twinlux.experiments.runner;

import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.reference.Shard;

/**
 * A piece of a study that one process can do alone, once it is pending. Numbers are places in the study's lists.
 *
 * @param index of a contest, or for a shard of a standard
 * @param truth which of the standard's images the shard belongs to
 */
public record Task(
        Kind kind,
        int scene,
        int index,
        int truth,
        @Nullable Shard shard) {
    public enum Kind {
        PILOTS,
        SHARD,
        RUNS
    }

    static Task of(Kind kind, int scene, int contest) {
        return new Task(kind, scene, contest, 0, null);
    }
}
