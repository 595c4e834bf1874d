package org.twinlux.experiments.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Image;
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
        assertThat(speedup.kind()).isEqualTo(Bound.MEASURED);
        assertThat(speedup.factor().value()).isCloseTo(3, within(1e-9));
        assertThat(speedup.error()).isEqualTo(9.0 / 64);
    }

    @Test
    void curvesThatDoNotOverlapGiveABound() {
        Speedup better = Speedup.of(curve(1000, 1, 0), curve(1, 1, 0), 0);
        assertThat(better.kind()).isEqualTo(Bound.AT_LEAST);
        assertThat(better.factor().value()).isCloseTo(64, within(1e-9));
        Speedup worse = Speedup.of(curve(1, 1000, 0), curve(1000, 1, 0), 0);
        assertThat(worse.kind()).isEqualTo(Bound.AT_MOST);
        assertThat(worse.isFaster()).as("an upper bound above 1 shows nothing").isFalse();
    }

    @Test
    void nothingIsComparedUnderTheFloor() {
        assertThat(Speedup.of(curve(2, 1, 0), curve(1, 1, 0), 0.5).error()).isEqualTo(0.5);
        assertThat(Speedup.of(curve(2, 1, 0), curve(1, 1, 0), 3).kind()).isEqualTo(Bound.UNRESOLVED);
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
    void theErrorRatioIsExactWhereTheSpeedupIsOnlyABound() {
        ErrorRatio ratio = ErrorRatio.of(curve(3000, 1, 0), curve(1, 3, 0), 0);
        assertThat(ratio.kind()).isEqualTo(Bound.MEASURED);
        assertThat(ratio.factor().value()).isCloseTo(1000, within(1e-6));
        assertThat(ratio.seconds()).isCloseTo(64, within(1e-9));
    }

    @Test
    void theErrorRatioNeedsACommonTimeAndStopsAtTheFloor() {
        assertThat(ErrorRatio.of(curve(1, 1, 0), curve(1, 65, 0), 0).kind()).isEqualTo(Bound.UNRESOLVED);
        ErrorRatio ratio = ErrorRatio.of(curve(640, 1, 0), curve(1, 1, 0), 0.5);
        assertThat(ratio.kind()).isEqualTo(Bound.AT_LEAST);
        assertThat(ratio.factor().value()).isCloseTo(20, within(1e-9));
        assertThat(ErrorRatio.of(curve(1, 1, 0), curve(640, 1, 0), 0.5).kind()).isEqualTo(Bound.AT_MOST);
        assertThat(ErrorRatio.of(curve(2, 1, 0), curve(1, 1, 0), 0.5).kind()).isEqualTo(Bound.UNRESOLVED);
    }

    /** The jackknife errs on the wide side where bias is slight. */
    @ParameterizedTest
    @CsvSource({"0, 1000", "0.3, 1000", "3, 990"})
    void biasAndVarianceAreRightOnAverageAndTheirIntervalsCoverThem(double bias, int mostCovered) {
        double[] weights = new double[64];
        Arrays.fill(weights, 100.0 / 64);
        double[] biases = new double[1000];
        double[] variances = new double[1000];
        int biasCovered = 0;
        int varianceCovered = 0;
        for (int trial = 0; trial < 1000; trial++) {
            List<Image> seeds = noisy(4, bias, 1);
            List<Image> replicates = noisy(8, 0, 0.8);
            Scatter scatter = new Scatter(seeds, mean(replicates), weights);
            Estimate squared = scatter.biasSquared(new Scatter(replicates, mean(seeds), weights));
            biases[trial] = squared.value();
            variances[trial] = scatter.variance().value();
            biasCovered += squared.low() < 100 * bias * bias && 100 * bias * bias < squared.high() ? 1 : 0;
            varianceCovered +=
                    scatter.variance().low() < 100 && 100 < scatter.variance().high() ? 1 : 0;
        }
        assertThat(StatUtils.mean(biases))
                .isCloseTo(100 * bias * bias, within(3 * Math.sqrt(StatUtils.variance(biases) / 1000)));
        assertThat(StatUtils.mean(variances))
                .isCloseTo(100, within(3 * Math.sqrt(StatUtils.variance(variances) / 1000)));
        assertThat(biasCovered).isBetween(929, mostCovered);
        assertThat(varianceCovered).isBetween(929, 980);
    }

    private List<Image> noisy(int count, double mean, double sigma) {
        return Stream.generate(() -> image(_ -> random.nextGaussian(mean, sigma)))
                .limit(count)
                .toList();
    }

    private static Image mean(List<Image> images) {
        return image(
                i -> images.stream().mapToDouble(image -> image.values()[i]).sum() / images.size());
    }

    private static Image image(IntToDoubleFunction ofIndex) {
        Image image = Image.black(8, 8, 1);
        for (int i = 0; i < image.pixels(); i++) {
            image.values()[i] = (float) ofIndex.applyAsDouble(i);
        }
        return image;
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
