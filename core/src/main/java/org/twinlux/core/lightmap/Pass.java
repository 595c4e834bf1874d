package org.twinlux.core.lightmap;

import org.twinlux.core.Names;
import org.twinlux.core.method.Cost;

/** The passes of an iteration, in their order. */
enum Pass {
    /** Builds the light hash, at the start and after an edit. */
    HASH,

    /** Finds the locations that lie inside something, at the start and after an edit of meshes. */
    SIFT,

    /** Adds a round of samples to each cache that is not full, then sums and dilates them. */
    CACHES,

    /** Casts the camera's rays, and makes the queue. */
    SCHEDULE,

    TRACE,
    MERGE,

    /** Makes the copy that is shown. */
    DISPLAY;

    /** Its time, and its rays as a class of the same name. */
    Cost of(Baker.Work work) {
        Cost time = Cost.ofSeconds(Names.of(this), work.seconds());
        return work.rays() + work.shadowRays() == 0
                ? time
                : time.plus(Cost.ofRays(Names.of(this), work.rays())).plus(Cost.ofRays("shadow", work.shadowRays()));
    }
}
