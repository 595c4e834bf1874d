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

    int queued() {
        return now[COPIES * Counter.QUEUED.ordinal()];
    }

    @Override
    public void close() {
        buffer.close();
    }
}
