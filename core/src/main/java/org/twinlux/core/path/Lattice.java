package org.twinlux.core.path;

/**
 * An extensible rank-1 lattice over a path's {@link Dimensions}: a sample's coordinate is its bit-reversed number times
 * the dimension's generator, modulo 1. Unlike padded pairs, it also stratifies one vertex against another.
 */
public final class Lattice {
    /** Each later block takes the generators of block 1, times an odd number of its own. */
    public static final int BLOCKS = 4;

    /** A row for each block, from {@code scripts/find-lattice.py}. */
    private static final int[] GENERATORS = {
        16275315, 12367483, 4482569, 10723423, 1467897, 12751577, 13035039, 9318955,
        5059729, 14410123, 1, 16528023, 262547, 1482821, 3651453, 8132181,
        6816231, 12320995, 3461443, 13146059, 6821467, 71449, 6910449, 12128425,
        13177811, 13743001, 13424485, 4485475, 9704113, 1643945, 3417031, 230983
    };

    private Lattice() {}

    public static int[] generators() {
        return GENERATORS.clone();
    }
}
