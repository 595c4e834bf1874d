package org.twinlux.cpu.trace;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.twinlux.core.math.Floats;

/** The vector length of the kernels. A species wider than the hardware's is 30 to 50 times slower. */
final class Lanes {
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;
    static final int WIDTH = Math.min(FLOATS.length(), 16);

    /** Above the rounding of a corner's distance, so that a sound t keeps its bits. */
    private static final float MARGIN = 0x1p-21f;

    private Lanes() {}

    static FloatVector load(int[] words, int offset) {
        return IntVector.fromArray(INTS, words, offset).reinterpretAsFloats();
    }

    static FloatVector fma(FloatVector a, FloatVector b, FloatVector c) {
        return Floats.FUSES ? a.fma(b, c) : a.mul(b).add(c);
    }

    /**
     * A plane's distance t, held between those of a triangle's corners along the ray. Rounding can accept a ray that
     * passes just beside a triangle, and at a grazing angle that ray meets the plane far from it. Floats are ordered by
     * their bits, which is wrong only among negative ones, where any will do.
     */
    static FloatVector amid(FloatVector t, FloatVector a, FloatVector b, FloatVector c) {
        IntVector least = a.reinterpretAsInts().min(b.reinterpretAsInts()).min(c.reinterpretAsInts());
        IntVector most = a.reinterpretAsInts().max(b.reinterpretAsInts()).max(c.reinterpretAsInts());
        return t.reinterpretAsInts()
                .max(least.reinterpretAsFloats().mul(1 - MARGIN).reinterpretAsInts())
                .min(most.reinterpretAsFloats().mul(1 + MARGIN).reinterpretAsInts())
                .reinterpretAsFloats();
    }

    static FloatVector at(float[] values, int offset) {
        return FloatVector.fromArray(FLOATS, values, offset);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }
}
