package org.twinlux.cpu.random;

import static org.twinlux.core.path.Dimensions.BLOCK;
import static org.twinlux.cpu.random.SampleStream.GOLDEN;
import static org.twinlux.cpu.random.SampleStream.INTS;
import static org.twinlux.cpu.random.SampleStream.mix;

import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Rows;

/** A {@link SampleStream} for each lane, all at one block. */
public final class SampleRows {
    public final int[] keys = new int[Rows.LANES];
    public final int[] samples = new int[Rows.LANES];
    private final int[] reversed = new int[Rows.LANES];
    private final int[][] bits = new int[BLOCK][Rows.LANES];
    private final Rows rows;
    private final Sampler sampler;
    private int block;

    public SampleRows(Rows rows, Sampler sampler) {
        this.rows = rows;
        this.sampler = sampler;
    }

    /** Comes after the keys and the samples are set. */
    public void start(int newBlock) {
        block = newBlock;
        for (int i = 0; i < rows.count; i += INTS.length()) {
            IntVector.fromArray(INTS, samples, i)
                    .lanewise(VectorOperators.REVERSE)
                    .intoArray(reversed, i);
        }
    }

    /** They hold until that slot is drawn again. */
    public int[] bits(int slot) {
        int dimension = BLOCK * block + slot;
        if (sampler == Sampler.LATTICE && block > 0) {
            int generator = SampleStream.GENERATORS[SampleStream.firstGenerator(block) + slot];
            fillLattice(dimension, generator * SampleStream.multiplier(block), bits[slot]);
        } else if (sampler != Sampler.INDEPENDENT) {
            fillSobol(dimension, bits[slot]);
        } else {
            fillIndependent(dimension, bits[slot]);
        }
        return bits[slot];
    }

    /** A scratch row in [0, 1). */
    public Row get(int slot) {
        int[] drawn = bits(slot);
        Row row = rows.next();
        for (int i = 0; i < rows.count; i++) {
            row.lanes[i] = SampleStream.unit(drawn[i]);
        }
        return row;
    }

    private void fillLattice(int dimension, int generator, int[] into) {
        for (int i = 0; i < rows.count; i += INTS.length()) {
            IntVector shift = mix(IntVector.fromArray(INTS, keys, i).add(GOLDEN * dimension));
            IntVector.fromArray(INTS, reversed, i).mul(generator).add(shift).intoArray(into, i);
        }
    }

    private void fillSobol(int dimension, int[] into) {
        for (int i = 0; i < rows.count; i += INTS.length()) {
            IntVector key = IntVector.fromArray(INTS, keys, i);
            IntVector order =
                    mix(key.lanewise(VectorOperators.XOR, SampleStream.ORDER).add(GOLDEN * (dimension | 1)));
            IntVector odd = IntVector.broadcast(INTS, -(dimension & 1));
            SampleStream.sobol(IntVector.fromArray(INTS, reversed, i), order, odd, mix(key.add(GOLDEN * dimension)))
                    .intoArray(into, i);
        }
    }

    private void fillIndependent(int dimension, int[] into) {
        for (int i = 0; i < rows.count; i += INTS.length()) {
            IntVector scramble = mix(IntVector.fromArray(INTS, keys, i).add(GOLDEN * dimension));
            SampleStream.independent(IntVector.fromArray(INTS, samples, i), scramble)
                    .intoArray(into, i);
        }
    }
}
