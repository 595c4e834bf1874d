package org.twinlux.cpu.cache;

import org.twinlux.core.cache.CachePlan;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.Cutoff;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.PathTracer;
import org.twinlux.cpu.path.TrainingPaths;

/** A cache's table, which all threads read, and the sums that a frame's training paths add to. */
abstract sealed class Cache permits RadianceCache, ProbeCache {
    /** What a sharper reflection sends out depends too much on the direction to be cached. */
    private static final float SHARPEST = 0.3f;

    final float[] table;
    final long[] sums;

    private final float leastSpread;

    Cache(CachePlan plan) {
        leastSpread = (float) plan.parameters().cacheRoughness();
        table = new float[plan.tableSize()];
        sums = new long[plan.sumsSize()];
    }

    static boolean isRough(Bsdf bsdf) {
        return !bsdf.transmits() && (bsdf.hasBase() || bsdf.roughness() >= SHARPEST);
    }

    final boolean mayEnd(PathTracer tracer) {
        return tracer.path.spread >= leastSpread && isRough(tracer.bsdf);
    }

    /** Radiance in the sums, once it is scaled. */
    static long fixed(float scaled) {
        return Math.clamp(Math.round((double) scaled), -(1L << CachePlan.SAMPLE_BITS), 1L << CachePlan.SAMPLE_BITS);
    }

    /** For one thread. */
    abstract Cutoff reader();

    abstract TrainingPaths.Trainer trainer(PathSetup setup, int frame, float scale);

    /** Blends one of a frame's updates into the table, and clears its sums. */
    abstract void update(int index, int frame, float scale);
}
