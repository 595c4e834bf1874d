package org.twinlux.core.path;

import java.util.stream.IntStream;

/**
 * An extensible rank-1 lattice over a path's {@link Dimensions}: a sample's coordinate is its bit-reversed number times
 * the dimension's generator, modulo 1. Unlike padded pairs, it also stratifies one vertex against another.
 */
public final class Lattice {
    /** Each later block takes the generators of block 1, times an odd number of its own. */
    public static final int BLOCKS = 4;

    /** A row for each block, from {@code scripts/find-lattice.py}. */
    private static final int[] GENERATORS = {
16275315, 12367483, 15664649, 9715807, 6480427, 5312681, 221881, 5117095,
5059729, 14410123, 1, 16528023, 262547, 1482821, 11575793, 3651453,
6816231, 12320995, 3461443, 13146059, 6821467, 14689017, 13661977, 15468117,
8242131, 10470297, 13424485, 4485475, 136617, 15737521, 3417031, 681185
    };

    private Lattice() {}

    public static int[] generators() {
        return GENERATORS.clone();
    }
}
