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

    private Lanes() {}

    static FloatVector load(int[] words, int offset) {
        return IntVector.fromArray(INTS, words, offset).reinterpretAsFloats();
    }

    static FloatVector fma(FloatVector a, FloatVector b, FloatVector c) {
        return Floats.FUSES ? a.fma(b, c) : a.mul(b).add(c);
    }

    static FloatVector at(float[] values, int offset) {
        return FloatVector.fromArray(FLOATS, values, offset);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }
}
