package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.path.Dimensions.BLOCK;

import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.random.SobolSequenceGenerator;
import org.apache.commons.math3.stat.inference.ChiSquareTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.path.Lattice;
import org.twinlux.core.path.PathParameters.Sampler;
import org.twinlux.core.testing.Probes.Draw;

/** The random streams. Both twins equal one scalar definition, and so each other. */
public abstract class StreamChecks {
    private static final int GOLDEN = 0x9e3779b9;

    private final Probes probes;

    protected StreamChecks(Probes probes) {
        this.probes = probes;
    }

    @ParameterizedTest
    @EnumSource
    void bitsAreThoseOfTheScalarDefinition(Sampler sampler) {
        SplittableRandom random = new SplittableRandom(1);
        List<Draw> draws = Stream.generate(() -> new Draw(
                        random.nextInt(),
                        random.nextInt(1 << 26),
                        random.nextInt() >>> random.nextInt(1, 32),
                        random.nextInt(1 << random.nextInt(20))))
                .limit(5000)
                .toList();
        List<int[]> found = probes.draw(sampler, draws);
        for (int i = 0; i < draws.size(); i++) {
            Draw draw = draws.get(i);
            int[] expected = IntStream.range(0, BLOCK + 2)
                    .map(slot -> slot < BLOCK ? bits(sampler, draw, slot) : atMask(draw, slot - BLOCK))
                    .toArray();
            assertThat(found.get(i)).as("%s", draw).isEqualTo(expected);
        }
    }

    @Test
    void theDefinitionIsOwensScrambleOfSobolsPoints() {
        SobolSequenceGenerator library = new SobolSequenceGenerator(2);
        SplittableRandom random = new SplittableRandom(2);
        for (int i = 0; i < 4096; i++) {
            int gray = i ^ (i >> 1);
            assertThat(library.nextVector())
                    .containsExactly(
                            Integer.toUnsignedLong(sobol(gray, 0)) * 0x1p-32,
                            Integer.toUnsignedLong(sobol(gray, 1)) * 0x1p-32);
            // A nested scramble keeps the length of any two points' common prefix.
            int point = random.nextInt();
            int other = point ^ (random.nextInt() >>> (i % 32));
            int seed = random.nextInt();
            assertThat(Integer.numberOfLeadingZeros(owen(point, seed) ^ owen(other, seed)))
                    .isEqualTo(Integer.numberOfLeadingZeros(point ^ other));
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 4, 7, 10})
    void alignedRunsOfEachPairAreNets(int m) {
        for (int run : new int[] {0, 1, 12_345}) {
            List<int[]> points = probes.draw(
                    Sampler.SOBOL,
                    IntStream.range(0, 1 << m)
                            .mapToObj(i -> new Draw(m, 77, (run << m) + i, run % 7))
                            .toList());
            for (int pair = 0; pair < BLOCK; pair += 2) {
                for (int k = 0; k <= m; k++) {
                    assertThat(Arrays.stream(histogram(points, pair, k, pair + 1, m - k))
                                    .distinct())
                            .as("points in each of 2^%d by 2^%d cells", k, m - k)
                            .containsExactly(1L);
                }
            }
        }
    }

    /** The best lattices keep n points about 1 / sqrt(n) apart, and random ones about 1 / n. */
    @ParameterizedTest
    @ValueSource(ints = {4, 8, 12, 16, 20})
    void theLatticesPairsKeepTheirPointsApart(int m) {
        int[] z = Lattice.generators();
        for (int pair : new int[] {0, 2, BLOCK, BLOCK + 2, 2 * BLOCK + 2}) {
            double least = IntStream.range(1, 1 << m)
                    .map(i -> i << (32 - m))
                    .mapToDouble(x -> Math.hypot(x * z[pair], x * z[pair + 1]) * 0x1p-32)
                    .min()
                    .orElseThrow();
            assertThat(least * Math.sqrt(1 << m)).as("dimension %d", pair).isGreaterThan(1 / 3.0);
        }
    }

    /** Unbiasedness needs this of one sample over scrambles, and convergence needs it of one pixel over samples. */
    @ParameterizedTest
    @EnumSource
    void anyTwoDimensionsAreJointlyUniform(Sampler sampler) {
        int count = 1 << 14;
        List<List<Draw>> families = List.of(
                IntStream.range(0, count).mapToObj(i -> new Draw(0, i, 0, 1)).toList(),
                IntStream.range(0, count).mapToObj(i -> new Draw(i, 0, 5, 1)).toList(),
                IntStream.range(0, count).mapToObj(i -> new Draw(3, 9, i, 1)).toList());
        for (List<Draw> draws : families) {
            List<int[]> first = probes.draw(sampler, draws);
            List<int[]> second = probes.draw(
                    sampler,
                    draws.stream()
                            .map(d -> new Draw(d.seed(), d.pixel(), d.sample(), 2))
                            .toList());
            List<int[]> points = IntStream.range(0, count)
                    .mapToObj(i -> IntStream.concat(asBits(first.get(i)), asBits(second.get(i)))
                            .toArray())
                    .toList();
            double[] even = new double[64];
            Arrays.fill(even, 1);
            for (int a = 0; a < points.getFirst().length; a++) {
                for (int b = 0; b < a; b++) {
                    assertThat(new ChiSquareTest().chiSquareTest(even, histogram(points, a, 3, b, 3)))
                            .as("the p-value of dimensions %d and %d, up to %s", a, b, draws.getLast())
                            .isGreaterThan(Chart.LEVEL / 10);
                }
            }
        }
    }

    private static IntStream asBits(int[] drawn) {
        return IntStream.range(0, drawn.length)
                .map(i -> i < BLOCK ? drawn[i] : (int) (long) (Float.intBitsToFloat(drawn[i]) * 0x1p32));
    }

    private static long[] histogram(List<int[]> points, int a, int digitsA, int b, int digitsB) {
        long[] counts = new long[1 << (digitsA + digitsB)];
        points.forEach(point -> counts[(leading(point[a], digitsA) << digitsB) | leading(point[b], digitsB)]++);
        return counts;
    }

    private static int leading(int bits, int digits) {
        return (int) (Integer.toUnsignedLong(bits) >> (32 - digits));
    }

    private static int bits(Sampler sampler, Draw draw, int slot) {
        int dimension = BLOCK * draw.block() + slot;
        int scramble = hash(dimension * GOLDEN + key(draw));
        if (sampler == Sampler.LATTICE && draw.block() > 0) {
            int[] z = Lattice.generators();
            int generator = draw.block() <= Lattice.BLOCKS ? z[dimension - BLOCK] : z[slot] * (hash(draw.block()) | 1);
            return Integer.reverse(draw.sample()) * generator + scramble;
        }
        if (sampler == Sampler.INDEPENDENT) {
            return hash(hash(scramble ^ draw.sample()) + scramble);
        }
        int index = owen(draw.sample(), hash((dimension | 1) * GOLDEN + (key(draw) ^ 0x68bc21eb)));
        return owen(sobol(index, dimension % 2), scramble);
    }

    /** The probes take the sample's last two bits as the number of the crossing. */
    private static int atMask(Draw draw, int shadow) {
        int ray = hash((key(draw) ^ 0x2545f491) + GOLDEN * (2 * draw.block() + shadow));
        return Float.floatToRawIntBits(
                (hash(hash(ray ^ draw.sample()) + GOLDEN * (draw.sample() & 3)) >>> 8) * 0x1p-24f);
    }

    private static int key(Draw draw) {
        return hash(draw.seed() ^ hash(draw.pixel() + GOLDEN));
    }

    /** By direction numbers, one bit of the index at a time. */
    private static int sobol(int index, int dimension) {
        int point = 0;
        int direction = Integer.MIN_VALUE;
        for (int rest = index; rest != 0; rest >>>= 1) {
            point ^= (rest & 1) * direction;
            direction = dimension == 0 ? direction >>> 1 : direction ^ (direction >>> 1);
        }
        return point;
    }

    private static int owen(int point, int seed) {
        int x = Integer.reverse(point);
        x ^= x * 0x3d20adea;
        x += seed;
        x *= (seed >>> 16) | 1;
        x ^= x * 0x05526c56;
        x ^= x * 0x53a22864;
        return Integer.reverse(x);
    }

    private static int hash(int value) {
        int x = value;
        x ^= x >>> 16;
        x *= 0x21f0aaad;
        x ^= x >>> 15;
        x *= 0x735a2d97;
        return x ^ (x >>> 15);
    }
}
