package org.twinlux.gpu.lightmap;

/** Each is the kernel of its name under {@code lightmap/}. */
enum Stage {
    SIFT,
    REFINE,
    COMBINE,
    MARK,
    QUEUE,
    TRACE,
    MERGE,
    RESOLVE,
    DENOISE,
    DILATE,
    SHOW;

    /** Whether its rays meet the scene that the camera sees, rather than the one that is baked. */
    boolean looksThroughCamera() {
        return this == MARK || this == SHOW;
    }

    boolean counts() {
        return castsRays() || this == QUEUE || this == MERGE;
    }

    boolean castsRays() {
        return looksThroughCamera() || this == SIFT || this == REFINE || this == TRACE;
    }
}
