package org.twinlux.experiments.stats;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metrics;

class StatsTest {
    private final SplittableRandom random = new SplittableRandom(1);

    /** Error = variance / steps up to 64 steps, with each seed's error and time off by log-normal factors. */
    private Curve curve(double variance, double secondsPerStep, double scatter) {
        return curve(8, step -> variance / step, secondsPerStep, scatter);
    }

    private Curve curve(int count, IntToDoubleFunction error, double secondsPerStep, double scatter) {
        List<List<Curve.Sample>> seeds = new ArrayList<>();
        for (int seed = 0; seed < count; seed++) {
            double pace = secondsPerStep * Math.exp(scatter * random.nextGaussian());
            double level = Math.exp(scatter * random.nextGaussian());
            List<Curve.Sample> samples = new ArrayList<>();
            for (int step = 1; step <= 64; step *= 2) {
                samples.add(new Curve.Sample(step, step * pace, level * error.applyAsDouble(step)));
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
        Gain speedup = Gain.atEqualError(curve(9, 1, 0), curve(1, 3, 0), 0);
        assertThat(speedup.kind()).isEqualTo(Bound.MEASURED);
        assertThat(speedup.factor().value()).isCloseTo(3, within(1e-9));
        assertThat(speedup.at()).isEqualTo(9.0 / 64);
    }

    @Test
    void curvesThatDoNotOverlapGiveABound() {
        Gain better = Gain.atEqualError(curve(1000, 1, 0), curve(1, 1, 0), 0);
        assertThat(better.kind()).isEqualTo(Bound.AT_LEAST);
        assertThat(better.factor().value()).isCloseTo(64, within(1e-9));
        Gain worse = Gain.atEqualError(curve(1, 1000, 0), curve(1000, 1, 0), 0);
        assertThat(worse.kind()).isEqualTo(Bound.AT_MOST);
        assertThat(worse.isBetter(1)).as("an upper bound above 1 shows nothing").isFalse();
    }

    @Test
    void nothingIsComparedUnderTheFloor() {
        assertThat(Gain.atEqualError(curve(2, 1, 0), curve(1, 1, 0), 0.5).at()).isEqualTo(0.5);
        assertThat(Gain.atEqualError(curve(2, 1, 0), curve(1, 1, 0), 3).kind()).isEqualTo(Bound.UNRESOLVED);
    }

    @ParameterizedTest
    @ValueSource(ints = {3, 8})
    void theSpeedupsIntervalCoversTheTruth95TimesIn100(int seeds) {
        int covered = 0;
        for (int trial = 0; trial < 1000; trial++) {
            Gain gain = Gain.atEqualError(curve(seeds, n -> 4.0 / n, 1, 0.2), curve(seeds, n -> 1.0 / n, 2, 0.2), 0);
            Estimate factor = gain.factor();
            assertThat(gain.isBetter(0.05)).isEqualTo(factor.low() > 1);
            covered += factor.low() < 2 && 2 < factor.high() ? 1 : 0;
        }
        assertThat(covered).isBetween(929, 971); // three standard deviations
    }

    @Test
    void theErrorRatioIsExactWhereTheSpeedupIsOnlyABound() {
        Gain ratio = Gain.atEqualTime(curve(3000, 1, 0), curve(1, 3, 0), 0);
        assertThat(ratio.kind()).isEqualTo(Bound.MEASURED);
        assertThat(ratio.factor().value()).isCloseTo(1000, within(1e-6));
        assertThat(ratio.at()).isCloseTo(64, within(1e-9));
    }

    @Test
    void theErrorRatioNeedsACommonTimeAndStopsAtTheFloor() {
        assertThat(Gain.atEqualTime(curve(1, 1, 0), curve(1, 65, 0), 0).kind()).isEqualTo(Bound.UNRESOLVED);
        Gain ratio = Gain.atEqualTime(curve(640, 1, 0), curve(1, 1, 0), 0.5);
        assertThat(ratio.kind()).isEqualTo(Bound.AT_LEAST);
        assertThat(ratio.factor().value()).isCloseTo(20, within(1e-9));
        assertThat(Gain.atEqualTime(curve(1, 1, 0), curve(640, 1, 0), 0.5).kind())
                .isEqualTo(Bound.AT_MOST);
        assertThat(Gain.atEqualTime(curve(2, 1, 0), curve(1, 1, 0), 0.5).kind()).isEqualTo(Bound.UNRESOLVED);
    }

    @Test
    void equalStepsIgnoreTheirCost() {
        Gain ratio = Gain.atEqualSteps(curve(6, 1, 0), curve(2, 1000, 0), 0);
        assertThat(ratio.factor().value()).isCloseTo(3, within(1e-9));
        assertThat(ratio.at()).isEqualTo(64);
    }

    @Test
    void aLevelIsReachedOnlyIfTheErrorStaysUnderIt() {
        assertThat(curve(10, 0.5, 0).secondsToReach(1).value()).isCloseTo(5, within(1e-9));
        assertThat(curve(10, 0.5, 0).secondsToReach(0.1).value()).isNaN();
        assertThat(curve(8, n -> n == 4 ? 0.1 : 2, 1, 0).secondsToReach(1).value())
                .isNaN();
    }

    @Test
    void theSlopeIsThatOfTheErrorWithoutTheReferencesOwn() {
        assertThat(curve(8, n -> 1.0 / n + 0.01, 1, 0).slope(0.01, 0.02).value())
                .isCloseTo(-1, within(1e-9));
        Curve root = curve(8, n -> Math.sqrt(1.0 / n + 0.01), 1, 0);
        assertThat(root.slope(0.1, Math.sqrt(0.02)).value()).isCloseTo(-0.5, within(1e-9));
        assertThat(curve(1, 1, 0).slope(0.2, 0.4).value())
                .as("two points are above the limit")
                .isNaN();
    }

    @Test
    void curvesCrossWhereTheirErrorsAreEqual() {
        List<Crossing> crossings = Crossing.between(curve(8, _ -> 0.1, 1, 0.02), curve(1, 1, 0.02), 0);
        assertThat(crossings).singleElement().satisfies(crossing -> {
            assertThat(crossing.firstLed()).isTrue();
            assertThat(10.0)
                    .isBetween(crossing.seconds().low(), crossing.seconds().high());
            assertThat(crossing.seconds().high() / crossing.seconds().low()).isLessThan(1.15);
        });
        assertThat(Crossing.between(curve(8, n -> n < 4 ? 2 : 0.1, 1, 0), curve(1, 1, 0), 0))
                .extracting(Crossing::firstLed)
                .containsExactly(false, true);
        assertThat(Crossing.between(curve(8, _ -> 0.1, 1, 0), curve(1, 1, 0), 0.2))
                .as("under the floor")
                .isEmpty();
    }

    @Test
    void equalCurvesSeldomSeemToCross() {
        IntToDoubleFunction noisy = n -> Math.exp(0.1 * random.nextGaussian()) / n;
        long found = IntStream.range(0, 100)
                .filter(_ -> !Crossing.between(curve(5, noisy, 1, 0), curve(5, noisy, 1, 0), 0)
                        .isEmpty())
                .count();
        assertThat(found).isLessThan(3);
    }

    @Test
    void manyTestsNeedLowerPValues() {
        assertThat(Discoveries.level(DoubleStream.of(0.04, Double.NaN))).isEqualTo(0.05);
        assertThat(Discoveries.level(DoubleStream.of(0.04, 0.3, 0.5, 0.9))).isEqualTo(0.0125);
        assertThat(Discoveries.level(DoubleStream.of(0.03, 0.02, 0.9, 0.001))).isCloseTo(0.0375, within(1e-15));
    }

    /** The response is 2 for a = 1, plus 5 for b = 2, plus 3 more for both, plus a shift for each seed. */
    @Test
    void aGridsEffectsAreAveragesOverTheOtherFactor() {
        int[][] levels = {{0, 0}, {0, 1}, {0, 2}, {1, 0}, {1, 1}, {1, 2}};
        double[][] responses = Stream.of(0, 0, 5, 2, 2, 10)
                .map(response -> new double[] {response, response + 7})
                .toArray(double[][]::new);
        List<Factorial.Effect> effects = new Factorial(levels).fit(responses);
        assertThat(effects.stream().mapToDouble(effect -> effect.size().value()).toArray())
                .containsExactly(new double[] {3, 0, 6.5, 0, 3}, within(1e-9));
        assertThat(effects)
                .extracting(effect -> effect.pValue() < 0.05)
                .containsExactly(true, false, true, false, true);
        assertThat(effects.get(0).share()
                        + effects.get(1).share()
                        + effects.get(3).share())
                .isCloseTo(1, within(1e-9));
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
        assertThat(curve.mean().finalError()).isEqualTo(3);
    }
}
