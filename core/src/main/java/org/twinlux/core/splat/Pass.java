package org.twinlux.core.splat;

import org.twinlux.core.Names;
import org.twinlux.core.method.Cost;

/** The passes of a frame, in their order. */
public enum Pass {
    /** Casts a ray through each pixel's centre, and finds the points of the cells that are splatted into. */
    GBUFFER,
    /** Renders the reflective shadow maps and sums their pyramids. */
    RSM,
    /** Traces and stores photons, and counts them by tile. */
    PHOTONS,
    /** Adds each photon to the cells within its kernel. */
    SPLAT,
    /** Brings the cells to full resolution, and blends them with the last frame. */
    TEMPORAL,
    SPATIAL,
    /** Samples each pixel's direct light, and how it reflects the photons' light. */
    SHADE,
    /** Blends those samples with the last frame's, and makes the image. */
    COMPOSE;

    public Cost took(double seconds) {
        return Cost.ofSeconds(Names.of(this), seconds);
    }

    /** Rays of a class that is named after this pass. */
    public Cost cast(long rays) {
        return Cost.ofRays(Names.of(this), rays);
    }
}
