package org.twinlux.cpu.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.api.Test;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;

class PyramidTest {
    private final Var3 point = new Var3();

    @Test
    void theWorkedExampleGoesTopRight() {
        Pyramid pyramid = pyramid(1, 3, 2, 2);
        point.set(0.5f, 0.5f, 0);
        assertThat(pyramid.warp(point)).isEqualTo(1);
        assertThat(point.x).isCloseTo(0.2f, within(1e-6f));
        assertThat(point.y).isCloseTo(5 / 6f, within(1e-6f));
        assertThat(pyramid.probability(1)).isEqualTo(3 / 8f);
    }

    @Test
    void texelsAreDrawnByTheirWeightAndNeverWithout() {
        Random random = new Random(1);
        float[] weights = new float[64];
        double total = 0;
        for (int i = 0; i < weights.length; i++) {
            weights[i] = i >= 48 || random.nextInt(3) == 0 ? 0 : random.nextFloat();
            total += weights[i];
        }
        Pyramid pyramid = pyramid(weights);
        int side = 2048;
        double[] shares = new double[weights.length];
        // The grid includes the edges of the square, and miscounts a rectangle by at most 2 / side.
        for (int y = 0; y < side; y++) {
            for (int x = 0; x < side; x++) {
                point.set(new Vec3(x, y, 0).times(Floats.ALMOST_ONE / (side - 1)));
                shares[pyramid.warp(point)] += 1.0 / (side * side);
            }
        }
        for (int i = 0; i < weights.length; i++) {
            assertThat(shares[i]).isCloseTo(weights[i] / total, within(weights[i] == 0 ? 0 : 1e-3));
        }
    }

    private static Pyramid pyramid(float... weights) {
        Pyramid pyramid = new Pyramid(weights.length);
        for (int i = 0; i < weights.length; i++) {
            pyramid.set(i, weights[i]);
        }
        pyramid.sum();
        return pyramid;
    }
}
