package org.twinlux.experiments.verify;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.experiments.render.Budget;

/** The stated rates, on images whose noise and bias are known. Each of their 4x2 pixels is a tile. */
class SequentialTestTest {
    private static final Tiling TILING = Tiling.of(new Film(4, 2, new Filter.Box()), 4);
    private static final int RUNS = 500;

    private final SplittableRandom random = new SplittableRandom(1);

    /** The function is given the index of a pixel's channel. */
    private static Image image(IntToDoubleFunction value) {
        Image image = Image.black(4, 2, 3);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) value.applyAsDouble(i);
        }
        return image;
    }

    private static Evidence sampled(IntToDoubleFunction value) {
        return new Evidence.Sampled(_ -> Optional.of(image(value)));
    }

    private static Evidence exact(IntToDoubleFunction value) {
        return Evidence.Single.exact(image(value));
    }

    private Evidence noisy(double mean, double deviation) {
        return sampled(_ -> random.nextGaussian(mean, deviation));
    }

    private static Result run(Comparison comparison, Tolerance tolerance, int replicates) {
        return SequentialTest.run(
                comparison, new Plan(tolerance, 4, 1, new Budget.Steps(replicates), 0, 0.01), _ -> {});
    }

    private static Result run(Evidence subject, Evidence baseline, Tolerance tolerance, int replicates) {
        return run(Comparison.independent(TILING, subject, baseline), tolerance, replicates);
    }

    private static double share(Verdict verdict, Supplier<Result> trial) {
        return Stream.generate(trial)
                        .limit(RUNS)
                        .filter(r -> r.verdict() == verdict)
                        .count()
                / (double) RUNS;
    }

    @Test
    void aBiasRightAtTheToleranceSeldomFailsOrPassesOverManyLooks() {
        Supplier<Result> trial = () -> run(exact(_ -> 1.03), noisy(1, 0.05), new Tolerance(0.03, 0.03), 300);
        assertThat(trial.get().looks()).isGreaterThan(7);
        assertThat(share(Verdict.INCONCLUSIVE, trial)).isGreaterThanOrEqualTo(0.99);
    }

    @Test
    void aNarrowMissOfTheWholeImageSeldomPasses() {
        Tolerance tolerance = new Tolerance(0.005, 0.5);
        Evidence redTooBright = exact(i -> i % 3 == 0 ? 1.00501 : 1);
        assertThat(share(Verdict.PASS, () -> run(redTooBright, noisy(1, 0.01), tolerance, 100)))
                .isLessThanOrEqualTo(0.01);
    }

    @Test
    void theStatedBiasIsCaughtWithTheStatedPower() {
        Tolerance tolerance = new Tolerance(0.005, 0.5);
        double stated = Stream.generate(() -> run(exact(_ -> 1), noisy(1, 0.05), tolerance, 16))
                .limit(RUNS)
                .mapToDouble(result -> result.intervals().getFirst().detectable())
                .average()
                .orElseThrow();
        for (double bias : new double[] {stated, -stated}) {
            Evidence red = exact(i -> i % 3 == 0 ? 1 + bias : 1);
            assertThat(share(Verdict.FAIL, () -> run(red, noisy(1, 0.05), tolerance, 16)))
                    .isBetween(0.85, 0.98);
        }
    }

    @Test
    void fewReplicatesOnOneSideKeepTheRate() {
        Supplier<Result> trial = () -> {
            List<Image> three = Stream.generate(() -> image(_ -> random.nextGaussian(1, 0.1)))
                    .limit(3)
                    .toList();
            return run(new Evidence.Replicates(three), noisy(1, 0.05), new Tolerance(0, 0), 40);
        };
        assertThat(share(Verdict.FAIL, trial)).isLessThanOrEqualTo(0.01);
    }

    /** Exponential replicates, whose skewness is 2. */
    @Test
    void skewedReplicatesKeepTheRate() {
        Supplier<Result> trial =
                () -> run(exact(_ -> 1), sampled(_ -> random.nextExponential()), new Tolerance(0, 0), 100);
        assertThat(share(Verdict.FAIL, trial)).isLessThanOrEqualTo(0.01);
    }

    /** Fireflies carry a tenth of the light, and one tile in five has met none at the first look. */
    @Test
    void firefliesThatATileHasNotMetRaiseNoAlarm() {
        Evidence sparkling = sampled(_ -> random.nextGaussian(0.9, 0.001) + (random.nextInt(10) == 0 ? 1 : 0));
        assertThat(share(Verdict.FAIL, () -> run(exact(_ -> 1), sparkling, new Tolerance(0, 0), 100)))
                .isLessThanOrEqualTo(0.01);
    }

    @Test
    void anImageThatLacksTheFirefliesDoesNotPass() {
        Evidence sparkling = sampled(_ -> 0.95 + (random.nextInt(20) == 0 ? 1 : 0));
        assertThat(share(Verdict.PASS, () -> run(exact(_ -> 0.95), sparkling, Tolerance.OUTSIDE, 40)))
                .isLessThanOrEqualTo(0.01);
    }

    @Test
    void aFaintLeakNeverPassesForWantOfCertainty() {
        Evidence truth = sampled(i -> i < 3 ? 0 : 1 + 0.01 * (random.nextExponential() - 1));
        assertThat(run(exact(i -> i < 3 ? 1e-5 : 1), truth, Tolerance.OUTSIDE, 100)
                        .verdict())
                .isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(run(exact(i -> i < 3 ? 0 : 1), truth, Tolerance.OUTSIDE, 1000)
                        .verdict())
                .isEqualTo(Verdict.PASS);
    }

    @Test
    void aGivenVarianceWidensTheInterval() {
        Evidence off = new Evidence.Single(image(_ -> 1.02), image(_ -> 0.01));
        Result result = run(off, sampled(_ -> 1), Tolerance.OUTSIDE, 16);
        assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(result.intervals().getFirst().standardError()).isCloseTo(0.1 / Math.sqrt(8), within(1e-6));
    }

    @Test
    void pairingCancelsSharedNoise() {
        Source baseline = index -> {
            SplittableRandom shared = new SplittableRandom(index);
            return Optional.of(image(_ -> shared.nextGaussian(1, 0.2)));
        };
        Source brighter = index -> baseline.replicate(index).map(same -> image(i -> 1.001 * same.values()[i]));
        assertThat(run(Comparison.paired(TILING, baseline, baseline), Tolerance.TWINS, 16)
                        .verdict())
                .isEqualTo(Verdict.PASS);
        assertThat(run(Comparison.paired(TILING, brighter, baseline), Tolerance.TWINS, 16)
                        .verdict())
                .isEqualTo(Verdict.FAIL);
    }

    @ParameterizedTest
    @CsvSource({
        "0.001, 0.002, PASS, FLOOR", // twice as bright, but far under the floor
        "0.001, 0.005, FAIL, FLOOR",
        "0, 0, PASS, FLOOR",
        "0, 0.00001, FAIL, BLACK_FLOOR",
        "0.5, 0.52, FAIL, LEVEL"
    })
    void darkTilesHaveAFloorAndBlackOnesALowerOne(double truth, double given, Verdict verdict, Interval.Scale scale) {
        Result result =
                run(exact(i -> i == 16 ? given : 1), sampled(i -> i == 16 ? truth : 1), new Tolerance(0.1, 0.03), 16);
        Interval green = result.intervals(false).get(16);
        assertThat(result.verdict()).isEqualTo(verdict);
        assertThat(green.scale()).isEqualTo(scale);
        assertThat(green.region()).isEqualTo(new Region(1, 1, 1, 1));
        assertThat(green.channel()).isEqualTo("green");
    }

    @Test
    void anyLightInAWhollyBlackImageFails() {
        Evidence black = sampled(_ -> 0);
        assertThat(run(exact(_ -> 0), black, Tolerance.OUTSIDE, 16).verdict()).isEqualTo(Verdict.PASS);
        assertThat(run(exact(i -> i == 0 ? 1e-20 : 0), black, Tolerance.OUTSIDE, 16)
                        .verdict())
                .isEqualTo(Verdict.FAIL);
    }

    @Test
    void tooFewReplicatesDecideNothing() {
        Result result = run(exact(_ -> 1), sampled(_ -> 1), Tolerance.OUTSIDE, 15);
        assertThat(result.verdict()).isEqualTo(Verdict.INCONCLUSIVE);
        assertThat(result.problem()).contains("15 of the 16");
    }

    @Test
    void onlyAGoldensOwnNoiseWidensItsTolerance() {
        Evidence.Single golden = new Evidence.Single(image(_ -> 1), image(i -> i == 0 ? 1e-4 : 0));
        Source wild = _ -> Optional.of(image(_ -> random.nextGaussian(1, 5)));
        List<Interval> tiles = run(Comparison.stored(TILING, wild, golden), Tolerance.OUTSIDE, 16)
                .intervals(false);
        assertThat(tiles.get(0).tolerance()).isCloseTo(0.16, within(1e-6));
        assertThat(tiles.get(1).tolerance()).isEqualTo(0.03);
    }

    @Test
    void runningMomentsGiveTheScoreMargin() {
        double[] values = IntStream.range(0, 50)
                .mapToDouble(_ -> 1e6 + random.nextExponential())
                .toArray();
        Moments moments = new Moments(1);
        Arrays.stream(values).forEach(value -> moments.add(new double[] {value}));
        double mean = StatUtils.mean(values);
        double jump = Arrays.stream(values).map(x -> Math.pow(x - mean, 3)).sum()
                / Arrays.stream(values).map(x -> Math.pow(x - mean, 2)).sum();
        double plain = 2.009575 * Math.sqrt(StatUtils.variance(values) / 50);
        Margin margin = moments.margin(0, new Confidence(0.05), 0);
        assertThat(margin.below()).isCloseTo(plain, within(1e-6));
        assertThat(margin.above() * margin.above())
                .isCloseTo(plain * plain + 1.959964 * 1.959964 * jump * margin.above() / 50, within(1e-6));
    }

    @ParameterizedTest
    @CsvSource({"1, 1, 1", "3, 2, 6", "67, 41, 40", "1000, 3, 8", "9, 1000, 8"})
    void tilesCoverAnyImageOnce(int width, int height, int count) {
        List<Region> regions =
                Tiling.of(new Film(width, height, new Filter.Box()), 8).regions();
        int[] covered = new int[width * height];
        for (Region tile : regions.subList(1, regions.size())) {
            IntStream.range(0, tile.pixels())
                    .forEach(i -> covered[(tile.y() + i / tile.width()) * width + tile.x() + i % tile.width()]++);
        }
        assertThat(regions).hasSize(1 + count);
        assertThat(covered).containsOnly(1);
    }
}
