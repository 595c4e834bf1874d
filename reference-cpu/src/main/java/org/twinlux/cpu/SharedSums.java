package org.twinlux.cpu;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/** Integers that all threads change at once. Sums and maxima do not depend on the order in which they do. */
public record SharedSums(long[] values) {
    private static final VarHandle LONGS = MethodHandles.arrayElementVarHandle(long[].class);

    public void add(int index, long more) {
        var _ = (long) LONGS.getAndAdd(values, index, more);
    }

    /** To the candidate, if that is greater. */
    public void raise(int index, long candidate) {
        for (long seen = values[index]; seen < candidate; ) {
            long found = (long) LONGS.compareAndExchange(values, index, seen, candidate);
            seen = found == seen ? candidate : found;
        }
    }
}
