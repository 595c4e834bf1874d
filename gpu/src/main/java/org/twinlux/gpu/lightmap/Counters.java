package org.twinlux.gpu.lightmap;

import java.util.stream.IntStream;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;

/** The counters of {@code lightmap/arguments.glsl}. They are never cleared, which would cost a submission. */
final class Counters implements AutoCloseable {
    /** Of each counter, which groups take in turn. */
    static final int COPIES = 64;

    enum Counter {
        RAYS,
        SHADOW_RAYS,
        NON_FINITE,

        /** Only its first copy is used. */
        QUEUED,

        /** Samples that invocations have asked for. Only its first copy is used. */
        TICKETS,

        /** Invocations whose loops the driver ended early. */
        CUT
    }

    final Buffer buffer;
    private int[] before = new int[COPIES * Counter.values().length];
    private int[] now = before;

    Counters(Device device) {
        buffer = Buffer.zeroed(device, (long) Integer.BYTES * now.length);
    }

    void read() {
        before = now;
        now = buffer.readInts(0, now.length);
    }

    /** Between the last two readings. */
    long growth(Counter counter) {
        int first = COPIES * counter.ordinal();
        return IntStream.range(first, first + COPIES)
                .mapToLong(i -> Integer.toUnsignedLong(now[i] - before[i]))
                .sum();
    }

    /** Of a counter with one copy, at the last reading. */
    int value(Counter counter) {
        return now[COPIES * counter.ordinal()];
    }

    @Override
    public void close() {
        buffer.close();
    }
}
