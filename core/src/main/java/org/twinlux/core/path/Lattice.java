package org.twinlux.core.path;

/**
 * An extensible rank-1 lattice over the {@link Dimensions} of a path's vertices: a sample's coordinate is its bit-reversed number times
 * the dimension's generator, modulo 1. Unlike padded pairs, it also stratifies one vertex against another. The camera's
 * block keeps Sobol points, since a lattice can fall in step with a texture that repeats within a pixel.
 */
public final class Lattice {
    /** Listed from block 1 on. Each later one takes the generators of block 1, times an odd number of its own. */
    public static final int BLOCKS = 3;

    /** A row for each block, from {@code scripts/find-lattice.py}. */
    private static final int[] GENERATORS = {
        2548871, 3593617, 1, 16528023, 1921653, 15070671, 9168123, 12596135,
        13513797, 4407777, 4952813, 2183451, 5714493, 15103885, 4855073, 12920757,
        1677231, 5837143, 6858731, 8057245, 10072653, 4706505, 14483897, 1770189
    };

    private Lattice() {}

    public static int[] generators() {
        return GENERATORS.clone();
    }
}
