package org.twinlux.cpu.path;

import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;

/** One thread's camera paths, for a method that keeps no sums of them. */
public final class PathSampler {
    private final PathTracer tracer;

    public PathSampler(PathSetup setup, Tail tail) {
        tracer = new PathTracer(setup, tail, new PathLog(false));
    }

    /** It holds until the next call. */
    public Var3 radiance(Seed seed, int pixel, int sample) {
        return tracer.trace(seed, pixel, sample).radiance;
    }

    public Cost rays() {
        return tracer.rays();
    }
}
