package org.twinlux.experiments.truth;

import org.twinlux.core.method.Backend;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;

/** The two path tracers, found as the harness finds them. */
final class Twins {
    static final Twin CPU = new Twin(Methods.installed().find(Methods.PATH, Backend.CPU));
    static final Twin GPU = new Twin(Methods.installed().find(Methods.PATH, Backend.GPU));

    private Twins() {}
}
