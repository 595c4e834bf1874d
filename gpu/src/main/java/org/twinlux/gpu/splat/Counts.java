package org.twinlux.gpu.splat;

import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.stream.LongStream;
import org.twinlux.gpu.vulkan.Buffer;

/** A reading of the counters of {@code splat/arguments.glsl}. */
record Counts(long[] words) {
    /** Of each counter, which invocations take in turn. */
    static final int COPIES = 256;

    static final long BYTES = Long.BYTES * (1 + COPIES * (long) Counter.values().length);

    /** The first five count rays. */
    enum Counter {
        GBUFFER,
        RSM,
        PHOTONS,
        CAMERA,
        SHADOW,
        /** Photons whose power was not finite. */
        DROPPED,
        /** Cells within the bounds of kernels. */
        TESTS,
        /** The bits of the greatest irradiance of a photon. */
        PEAK,
        /** Invocations whose loops the driver ended early. */
        CUT
    }

    static Counts read(Buffer counters) {
        long[] words = new long[(int) (BYTES / Long.BYTES)];
        counters.read(0, MemorySegment.ofArray(words));
        return new Counts(words);
    }

    int stored() {
        return (int) words[0];
    }

    long sum(Counter counter) {
        return copies(counter).sum();
    }

    float peak() {
        return Float.intBitsToFloat((int) copies(Counter.PEAK).max().orElseThrow());
    }

    private LongStream copies(Counter counter) {
        return Arrays.stream(words).skip(1 + (long) COPIES * counter.ordinal()).limit(COPIES);
    }
}
