package org.twinlux.cpu.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.core.testing.Stage;

class SpatialFilterTest {
    private static final int SIDE = 16;

    @Test
    void aConstantPassesUnchanged() {
        float[] constant = new float[Plane.CHANNELS * SIDE * SIDE];
        Arrays.fill(constant, 0.7f);
        assertThat(filter(constant)).isEqualTo(constant);
    }

    @Test
    void aHugeGammaGivesAllDetailBack() {
        Random random = new Random(1);
        float[] noise = new float[Plane.CHANNELS * SIDE * SIDE];
        for (int i = 0; i < noise.length; i++) {
            noise[i] = random.nextFloat();
        }
        assertThat(filter(noise, "gamma=1e6")).containsExactly(noise, within(1e-6f));
    }

    @Test
    void withoutGammaAnImpulseSpreadsAsTwoSplines() {
        float[] impulse = new float[Plane.CHANNELS * SIDE * SIDE];
        int center = Plane.CHANNELS * (8 * SIDE + 8);
        impulse[center] = 1;
        float[] spread = filter(impulse, "gamma=0", "spatial-passes=2");
        // Along one axis, the second pass weighs the first one's 1, 6, 1 with 4, 6, 4, and its 4, 4 with 4, 6.
        assertThat(spread[center]).isCloseTo(44 * 44 / 65536f, within(1e-7f));
        assertThat(spread[center + Plane.CHANNELS]).isCloseTo(44 * 40 / 65536f, within(1e-7f));
    }

    /** On a plane that faces the camera. */
    private static float[] filter(float[] input, String... settings) {
        SplatFrame frame = Bench.of(new Stage().film(SIDE, SIDE), settings).frame();
        Planes<float[]> planes = new Planes<>(() -> new float[input.length]);
        System.arraycopy(input, 0, planes.get(Plane.TEMPORAL), 0, input.length);
        Arrays.fill(planes.get(Plane.GUIDE), (float) Math.sqrt(1 / 3.0));
        for (SplatPlan.Level level : frame.plan().levels()) {
            SpatialFilter filter = new SpatialFilter(frame, planes, level);
            for (int pixel = 0; pixel < SIDE * SIDE; pixel++) {
                filter.run(pixel % SIDE, pixel / SIDE, Plane.CHANNELS * pixel);
            }
        }
        return planes.get(Plane.SPATIAL);
    }
}
