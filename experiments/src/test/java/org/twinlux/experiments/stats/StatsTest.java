package org.twinlux.experiments.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import org.twinlux.experiments.metric.Metrics;

class StatsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    /** Error = variance / steps up to 64 steps, with each seed's error and time off by log-normal factors. */
    private Curve curve(double variance, double secondsPerStep, double scatter) {
        List<List<Curve.Sample>> seeds = new ArrayList<>();
        for (int seed = 0; seed < 8; seed++) {
            double pace = secondsPerStep * Math.exp(scatter * random.nextGaussian());
            double level = variance * Math.exp(scatter * random.nextGaussian());
            List<Curve.Sample> samples = new ArrayList<>();
            for (int step = 1; step <= 64; step *= 2) {
                samples.add(new Curve.Sample(step, step * pace, level / step));
            }
            seeds.add(samples);
        }
        return new Curve(Metrics.MSE, seeds);
    }

    @Test
    void theMeanHasStudentsInterval() {
        Estimate mean = Estimate.ofMean(new double[] {1, 2, 3, 4});
        assertThat(mean.high()).isCloseTo(2.5 + 3.182446 * Math.sqrt(5.0 / 12), within(1e-5));
        assertThat(Estimate.ofMean(new double[] {1}).hasInterval()).isFalse();
        assertThat(Estimate.ofPositiveMean(new double[] {1, 1, 1, 100}).low()).isPositive();
    }

    @Test
    void theSpeedupOfPowerLawsIsExact() {
        Speedup speedup = Speedup.of(curve(9, 1, 0), curve(1, 3, 0), 0);
        assertThat(speedup.kind()).isEqualTo(Speedup.Kind.MEASURED);
        assertThat(speedup.factor().value()).isCloseTo(3, within(1e-9));
        assertThat(speedup.error()).isEqualTo(9.0 / 64);
    }

    @Test
    void curvesThatDoNotOverlapGiveABound() {
        Speedup better = Speedup.of(curve(1000, 1, 0), curve(1, 1, 0), 0);
        assertThat(better.kind()).isEqualTo(Speedup.Kind.AT_LEAST);
        assertThat(better.factor().value()).isCloseTo(64, within(1e-9));
        Speedup worse = Speedup.of(curve(1, 1000, 0), curve(1000, 1, 0), 0);
        assertThat(worse.kind()).isEqualTo(Speedup.Kind.AT_MOST);
        assertThat(worse.isFaster()).as("an upper bound above 1 shows nothing").isFalse();
    }

    @Test
    void nothingIsComparedUnderTheFloor() {
        assertThat(Speedup.of(curve(2, 1, 0), curve(1, 1, 0), 0.5).error()).isEqualTo(0.5);
        assertThat(Speedup.of(curve(2, 1, 0), curve(1, 1, 0), 3).kind()).isEqualTo(Speedup.Kind.UNRESOLVED);
    }

    @Test
    void theSpeedupsIntervalCoversTheTruth95TimesIn100() {
        int covered = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Estimate factor = Speedup.of(curve(4, 1, 0.2), curve(1, 2, 0.2), 0).factor();
            covered += factor.low() < 2 && 2 < factor.high() ? 1 : 0;
        }
        assertThat(covered).isBetween(929, 971); // three standard deviations
    }

    @Test
    void seedsThatEndAtDifferentStepsShareTheirLastPoint() {
        Curve curve = new Curve(
                Metrics.MSE,
                List.of(
                        List.of(new Curve.Sample(1, 1, 8), new Curve.Sample(2, 2, 4)),
                        List.of(new Curve.Sample(1, 1, 8), new Curve.Sample(2, 1.5, 4), new Curve.Sample(3, 2, 2))));
        assertThat(curve.points()).extracting(Curve.Point::steps).containsExactly(1.0, 2.5);
        assertThat(curve.finalError()).isEqualTo(3);
    }
}
