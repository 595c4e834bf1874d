package org.twinlux.cpu.rows;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** What the loops of {@link Row} inline. */
final class Vectors {
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    static final int WIDTH = FLOATS.length();

    private Vectors() {}

    static FloatVector at(Row row, int lane) {
        return FloatVector.fromArray(FLOATS, row.lanes, lane);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }

    /** 1 with the sign bit of x. */
    static FloatVector signOf(FloatVector x) {
        return x.reinterpretAsInts()
                .and(Integer.MIN_VALUE)
                .or(Float.floatToRawIntBits(1))
                .reinterpretAsFloats();
    }
}
