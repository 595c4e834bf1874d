package org.twinlux.cpu.random;

import static jdk.incubator.vector.VectorOperators.LSHR;
import static jdk.incubator.vector.VectorOperators.REVERSE;
import static jdk.incubator.vector.VectorOperators.XOR;
import static org.twinlux.core.path.Dimensions.BLOCK;

import java.util.Arrays;
import java.util.stream.IntStream;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorSpecies;
import org.twinlux.core.math.Floats;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.Lattice;
import org.twinlux.core.path.PathParameters.Sampler;

/**
 * The numbers of one sample, a block of dimensions at a time. The {@link Lattice} is shifted at random for each pixel.
 * In Sobol mode each pair of dimensions is the first two of Sobol's sequence, with its own Owen scramble and its own order
 * of points (Burley 2020).
 */
public final class SampleStream {
    static final VectorSpecies<Integer> INTS = IntVector.SPECIES_PREFERRED;

    /** Lanes beyond a block go to waste, since a second species in one JVM makes the JIT box vectors of both. */
    private static final int LANES = Math.max(INTS.length(), BLOCK);

    static final int GOLDEN = 0x9e3779b9;
    static final int ORDER = 0x68bc21eb;
    private static final int MASKS = 0x2545f491;

    private static final int[] SLOT_STEPS =
            IntStream.range(0, LANES).map(slot -> GOLDEN * slot).toArray();
    private static final int[] PAIR_STEPS =
            IntStream.range(0, LANES).map(slot -> GOLDEN * (slot | 1)).toArray();
    private static final int[] ODD_SLOTS =
            IntStream.range(0, LANES).map(slot -> -(slot & 1)).toArray();

    static final int[] GENERATORS = Arrays.copyOf(Lattice.generators(), BLOCK * Lattice.BLOCKS + LANES);

    private final Sampler sampler;
    private final int[] bits = new int[LANES];
    private int key;
    private int sample;
    private int reversedSample;

    public SampleStream(Sampler sampler) {
        this.sampler = sampler;
    }

    public void start(Seed seed, int pixel, int sample) {
        resume(key(seed, pixel), sample);
    }

    public static int key(Seed seed, int pixel) {
        return mix(seed.key() ^ mix(pixel + GOLDEN));
    }

    /** As {@link #start}, for the seed and the pixel that have this {@link #key}. */
    public void resume(int key, int sample) {
        this.key = key;
        this.sample = sample;
        reversedSample = Integer.reverse(sample);
    }

    /** Makes a block's numbers the current ones. */
    public void draw(int block) {
        for (int slot = 0; slot < BLOCK; slot += INTS.length()) {
            if (sampler == Sampler.LATTICE && block > 0) {
                fillLattice(block, slot);
            } else if (sampler != Sampler.INDEPENDENT) {
                fillSobol(BLOCK * block, slot);
            } else {
                fillIndependent(BLOCK * block, slot);
            }
        }
    }

    private void fillLattice(int block, int slot) {
        IntVector.fromArray(INTS, GENERATORS, firstGenerator(block) + slot)
                .mul(reversedSample * multiplier(block))
                .add(hashDimensions(SLOT_STEPS, slot, key + GOLDEN * (BLOCK * block)))
                .intoArray(bits, slot);
    }

    static int firstGenerator(int block) {
        return block <= Lattice.BLOCKS ? BLOCK * (block - 1) : 0;
    }

    static int multiplier(int block) {
        return block <= Lattice.BLOCKS ? 1 : mix(block) | 1;
    }

    private void fillSobol(int firstDimension, int slot) {
        IntVector scramble = hashDimensions(SLOT_STEPS, slot, key + GOLDEN * firstDimension);
        IntVector order = hashDimensions(PAIR_STEPS, slot, (key ^ ORDER) + GOLDEN * firstDimension);
        sobol(IntVector.broadcast(INTS, reversedSample), order, IntVector.fromArray(INTS, ODD_SLOTS, slot), scramble)
                .intoArray(bits, slot);
    }

    /** {@code odd} is all ones for the second of a pair of dimensions. */
    static IntVector sobol(IntVector reversed, IntVector order, IntVector odd, IntVector scramble) {
        return permute(pascal(permute(reversed, order).lanewise(REVERSE), odd), scramble)
                .lanewise(REVERSE);
    }

    private void fillIndependent(int firstDimension, int slot) {
        IntVector scramble = hashDimensions(SLOT_STEPS, slot, key + GOLDEN * firstDimension);
        independent(IntVector.broadcast(INTS, sample), scramble).intoArray(bits, slot);
    }

    static IntVector independent(IntVector sample, IntVector scramble) {
        return mix(mix(scramble.lanewise(XOR, sample)).add(scramble));
    }

    private static IntVector hashDimensions(int[] steps, int slot, int start) {
        return mix(IntVector.fromArray(INTS, steps, slot).add(start));
    }

    public int bits(int slot) {
        return bits[slot];
    }

    /** In [0, 1). */
    public float get(int slot) {
        return unit(bits[slot]);
    }

    /** A number for the nth masked surface on the way to a vertex, or on that vertex's shadow ray. */
    public float atMask(int depth, boolean shadow, int crossing) {
        int ray = 2 * depth + (shadow ? 1 : 0);
        return unit(mix(mix(mix((key ^ MASKS) + GOLDEN * ray) ^ sample) + GOLDEN * crossing));
    }

    /** The nth of any number of further sets of bits, independent of the leading ones of {@code bits}. */
    public static int derive(int bits, int n) {
        return mix(bits + GOLDEN * (n + 1));
    }

    public static float unit(int bits) {
        return (bits >>> 8) * Floats.EPSILON;
    }

    /** Sobol's second matrix is Pascal's triangle modulo 2. It is applied in the selected lanes. */
    private static IntVector pascal(IntVector index, IntVector selected) {
        IntVector x = index.lanewise(XOR, index.lanewise(LSHR, 1).and(selected.and(0x55555555)));
        x = x.lanewise(XOR, x.lanewise(LSHR, 2).and(selected.and(0x33333333)));
        x = x.lanewise(XOR, x.lanewise(LSHR, 4).and(selected.and(0x0f0f0f0f)));
        x = x.lanewise(XOR, x.lanewise(LSHR, 8).and(selected.and(0x00ff00ff)));
        return x.lanewise(XOR, x.lanewise(LSHR, 16).and(selected));
    }

    /** Flips each bit by a hash of the lower ones: Laine and Karras's permutation, with Vegdahl's constants. */
    private static IntVector permute(IntVector value, IntVector seed) {
        IntVector x = value.lanewise(XOR, value.mul(0x3d20adea)).add(seed);
        x = x.mul(seed.lanewise(LSHR, 16).or(1));
        x = x.lanewise(XOR, x.mul(0x05526c56));
        return x.lanewise(XOR, x.mul(0x53a22864));
    }

    /** A bijection with little bias (Wellons's constants). */
    static IntVector mix(IntVector value) {
        IntVector x = value.lanewise(XOR, value.lanewise(LSHR, 16)).mul(0x21f0aaad);
        x = x.lanewise(XOR, x.lanewise(LSHR, 15)).mul(0x735a2d97);
        return x.lanewise(XOR, x.lanewise(LSHR, 15));
    }

    public static int mix(int value) {
        int x = (value ^ (value >>> 16)) * 0x21f0aaad;
        x = (x ^ (x >>> 15)) * 0x735a2d97;
        return x ^ (x >>> 15);
    }
}
