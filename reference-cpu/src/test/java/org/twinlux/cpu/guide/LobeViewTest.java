package org.twinlux.cpu.guide;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;

class LobeViewTest {
    private static final int BINS = 8;
    private static final int STEPS = 40 * BINS;
    private static final int SAMPLES = 100_000;

    /** A sheared lobe around the receiver, across its horizon, above it and below it. */
    @ParameterizedTest
    @ValueSource(floats = {0, 0.3f, 2, -2})
    void theDensityIntegratesToOneAndMatchesTheSamples(float height) {
        float[] lobe = new float[GuideField.LOBE_STRIDE];
        new Vec3(0.5f * height, -height, height).store(lobe, GuideField.LOBE_MEAN);
        new Vec3(1, 4, 2).store(lobe, GuideField.LOBE_DIAGONAL);
        new Vec3(1.5f, -0.5f, 1).store(lobe, GuideField.LOBE_BELOW);
        lobe[GuideField.LOBE_NORMALISER] = 8 / (2 * Floats.PI);
        LobeView view = new LobeView(lobe);
        Var3 direction = new Var3();
        double[] expected = new double[BINS * BINS];
        for (int row = 0; row < STEPS; row++) {
            for (int column = 0; column < STEPS; column++) {
                direction.set(Warps.sphere(0.5f * (row + 0.5f) / STEPS, (column + 0.5f) / STEPS));
                expected[bin(direction)] += view.density(0, new Var3(), direction) * 2 * Math.PI / (STEPS * STEPS);
            }
        }
        assertThat(Arrays.stream(expected).sum()).isCloseTo(1, within(1e-3));

        SplittableRandom random = new SplittableRandom(1);
        double[] counts = new double[expected.length];
        for (int i = 0; i < SAMPLES; i++) {
            view.sample(
                    0,
                    new Var3(),
                    random.nextFloat(),
                    random.nextFloat(),
                    random.nextFloat(),
                    random.nextFloat(),
                    direction);
            direction.scale(Floats.sign(direction.z));
            counts[bin(direction)]++;
        }
        for (int bin = 0; bin < counts.length; bin++) {
            double mean = SAMPLES * expected[bin];
            assertThat(counts[bin]).as("bin %d", bin).isCloseTo(mean, within(5 * Math.sqrt(mean) + 2));
        }
    }

    @Test
    void thePlanesGiveEachLobesOwnDensityAndNoneToAnAbsentOne() {
        int lobes = GuideField.MAX_LOBES - 2;
        SplittableRandom random = new SplittableRandom(2);
        float[] cells = new float[2 * GuideField.CELL_STRIDE];
        cells[GuideField.CELL_STRIDE + GuideField.CELL_LOBE_COUNT] = lobes;
        for (int i = Guide.lobeAt(1, 1); i < Guide.lobeAt(1, lobes + 1); i++) {
            cells[i] = random.nextFloat(0.1f, 2);
        }
        LobePlanes planes = new LobePlanes(new GuideField(new int[0], cells));
        Var3 from = new Var3();
        Var3 direction = new Var3();
        direction.set(new Vec3(0.6f, 0, 0.8f));
        float[] weights = new float[LobePlanes.PLACES];
        float[] parts = new float[weights.length];
        planes.weigh(1, from, direction, direction, 0, weights);
        planes.densities(1, from, direction, weights, parts);
        for (int k = 1; k <= lobes; k++) {
            float expected = weights[k] * new LobeView(cells).density(Guide.lobeAt(1, k), from, direction);
            assertThat(parts[k]).isPositive().isCloseTo(expected, within(1e-5f * expected));
        }
        assertThat(Arrays.copyOfRange(parts, lobes + 1, parts.length)).containsOnly(0);
    }

    private static int bin(Var3 d) {
        int row = Math.min((int) (BINS * d.z), BINS - 1);
        return BINS * row + (int) (BINS * (Math.atan2(d.y, d.x) / (2 * Math.PI) + 1)) % BINS;
    }
}
