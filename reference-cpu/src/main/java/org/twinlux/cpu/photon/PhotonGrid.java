package org.twinlux.cpu.photon;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.photon.PhotonPass;

/**
 * A hashed grid whose cells grow with the kernel. On level L they measure 2^L, which is one to two radii at the
 * distances that belong to it. Cells along x take consecutive buckets, so that a search reads few, long runs.
 */
record PhotonGrid(PhotonPass pass, int buckets) {
    PhotonGrid(PhotonPass pass) {
        this(pass, Integer.highestOneBit(Math.max(pass.photons(), 64)) * 2);
    }

    float distance(Var3 position) {
        return position.get().minus(pass.eye()).length();
    }

    int level(float distance) {
        return Math.getExponent(pass.radiusAt(Floats.positive(distance))) + 1;
    }

    static int cell(float coordinate, int level) {
        return (int) Floats.floor(coordinate * Float.intBitsToFloat((127 - level) << 23));
    }

    /** Tells a row of cells from others that share its buckets. One bit is clear, so that as a float it is no NaN. */
    static int row(int level, int y, int z) {
        int hash = (y * 0x2545f491 + z * 0x68bc21eb + level) * 0x9e3779b9;
        return (hash ^ (hash >>> 15)) & ~(1 << 30);
    }

    int bucket(int row, int x) {
        return (row + x) & (buckets - 1);
    }
}
