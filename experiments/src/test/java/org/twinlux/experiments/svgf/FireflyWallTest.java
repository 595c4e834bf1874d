package org.twinlux.experiments.svgf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestReporter;
import org.twinlux.core.image.Layers;
import org.twinlux.core.svgf.NoisyFrame;

/** A flat wall whose samples are 100 with probability 0.01 and else 0, so that the truth is 1. */
class FireflyWallTest {
    private static final int FRAMES = 40;
    private static final int SETTLED = 16;

    /** The mean, and the root mean square of a pixel's change from frame to frame. */
    private record Outcome(double mean, double flicker) {}

    static IntFunction<NoisyFrame> wall() {
        Random random = new Random(5);
        return _ -> MadeFrames.wall(96, 64, (_, _) -> random.nextInt(100) == 0 ? 100 : 0);
    }

    private static Outcome measure(TestReporter reporter, String setting) {
        List<Layers> frames = Filters.CPU.walls(FRAMES, wall(), setting);
        double mean = 0;
        double squares = 0;
        for (int t = SETTLED; t < FRAMES; t++) {
            float[] now = frames.get(t).color().values();
            float[] before = frames.get(t - 1).color().values();
            double share = 1.0 / now.length / (FRAMES - SETTLED);
            for (int i = 0; i < now.length; i++) {
                mean += share * now[i];
                squares += share * Math.pow(now[i] - before[i], 2);
            }
        }
        Outcome outcome = new Outcome(mean, Math.sqrt(squares));
        reporter.publishEntry(setting, outcome.toString());
        return outcome;
    }

    @Test
    @Tag("long")
    void theFilterCalmsFirefliesAndItsLuminanceWeightCostsEnergy(TestReporter reporter) {
        Outcome raw = measure(reporter, "denoiser=none");
        Outcome linear = measure(reporter, "luminance-weight=false");
        Outcome svgf = measure(reporter, "denoiser=svgf");
        Outcome clamped = measure(reporter, "firefly-clamp=10");
        // Four standard errors of 1475 fireflies.
        assertThat(raw.mean()).isCloseTo(1, within(0.104));
        assertThat(linear.mean()).isCloseTo(1, within(0.104));
        assertThat(svgf.mean()).isBetween(0.3, linear.mean());
        assertThat(svgf.flicker() / svgf.mean()).isLessThan(raw.flicker() / 20);
        assertThat(clamped.mean()).isCloseTo(svgf.mean() / 10, withinPercentage(5));
    }
}
