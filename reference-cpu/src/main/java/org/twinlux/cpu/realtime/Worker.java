package org.twinlux.cpu.realtime;

import java.util.Arrays;
import org.twinlux.core.realtime.Tally;

/** One thread's share of a pass. */
abstract class Worker {
    private final long[] counts = new long[Tally.values().length];

    /** Does the pass's work for one pixel or voxel. */
    abstract void work(int item);

    final void count(Tally tally) {
        counts[tally.ordinal()]++;
    }

    void addCounts(long[] sums) {
        Arrays.setAll(sums, i -> sums[i] + counts[i]);
    }
}
