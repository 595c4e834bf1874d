package org.twinlux.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.distribution.BinomialDistribution;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.verify.Comparison;
import org.twinlux.experiments.verify.Evidence;
import org.twinlux.experiments.verify.PixelMoments;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.RunSource;
import org.twinlux.experiments.verify.SequentialTest;
import org.twinlux.experiments.verify.Source;
import org.twinlux.experiments.verify.Stage;
import org.twinlux.experiments.verify.Tiling;
import org.twinlux.experiments.verify.Tolerance;
import org.twinlux.experiments.verify.Verdict;
import org.twinlux.gpu.testing.GpuTest;

/**
 * A correct renderer, on fresh seeds. Replicates are far smaller than usual, so that their tails are heavier than users
 * meet.
 */
class FalseAlarmsTest {
    private static final int SIDE = 32;

    @ParameterizedTest
    @ValueSource(strings = {"room", "caustic"})
    void quickAgainstAnExactImage(String scene) {
        againstAnExactImage(scene, 20, 8, 24);
    }

    @Tag("long")
    @ParameterizedTest
    @ValueSource(strings = {"room", "caustic"})
    void againstAnExactImage(String scene) {
        againstAnExactImage(scene, 200, 32, 36);
    }

    @Tag("long")
    @GpuTest
    @ParameterizedTest
    @ValueSource(strings = {"room", "caustic"})
    void betweenTwins(String scene) {
        Stage stage = Bench.stage(scene, SIDE);
        Plan usual = Plan.twins(stage.film());
        Plan plan = new Plan(usual.tolerance(), usual.tiles(), 8, new Budget.Steps(8 * 24), 0, usual.falseAlarmRate());
        Tiling tiling = Tiling.of(stage.film(), plan.tiles());
        try (RunSource gpu = source(Backend.GPU, stage, plan.steps());
                RunSource cpu = source(Backend.CPU, stage, plan.steps())) {
            Map<Verdict, Integer> verdicts =
                    count(200, plan, run -> Comparison.paired(tiling, from(24 * run, gpu), from(24 * run, cpu)));
            System.out.println(scene + ", twins: " + verdicts);
            assertThat(verdicts.get(Verdict.FAIL)).isLessThanOrEqualTo(allowed(200));
        }
    }

    /**
     * The mean of all runs stands for the exact image. With a tolerance of 0, every interval that misses is a failure,
     * which is the worst case of a bias right at the tolerance.
     */
    private static void againstAnExactImage(String scene, int runs, int steps, int replicates) {
        Stage stage = Bench.stage(scene, SIDE);
        List<Image> images = new ArrayList<>();
        PixelMoments all = new PixelMoments(stage.film().width(), stage.film().height());
        try (RunSource cpu = source(Backend.CPU, stage, steps)) {
            IntStream.range(0, runs * replicates)
                    .forEach(i -> images.add(cpu.replicate(i).orElseThrow()));
        }
        images.forEach(all::add);
        Plan usual = Plan.outside(stage.film());
        Tiling tiling = Tiling.of(stage.film(), usual.tiles());
        Evidence exact = Evidence.Single.exact(all.mean());
        IntFunction<Comparison> comparison = run -> Comparison.independent(
                tiling, exact, new Evidence.Sampled(from(run * replicates, i -> Optional.of(images.get(i)))));
        for (Tolerance tolerance : List.of(usual.tolerance(), new Tolerance(0, 0))) {
            Budget budget = new Budget.Steps(steps * replicates);
            Plan plan = new Plan(tolerance, usual.tiles(), steps, budget, 0, usual.falseAlarmRate());
            Map<Verdict, Integer> verdicts = count(runs, plan, comparison);
            System.out.println(scene + ", exact image, " + tolerance + ": " + verdicts);
            assertThat(verdicts.get(Verdict.FAIL))
                    .as("failures at %s", tolerance)
                    .isLessThanOrEqualTo(allowed(runs));
        }
    }

    /** A rate of exactly 1% would give more alarms than this in under 1% of trials. */
    private static int allowed(int runs) {
        return new BinomialDistribution(null, runs, Plan.FALSE_ALARM_RATE).inverseCumulativeProbability(0.99);
    }

    private static RunSource source(Backend backend, Stage stage, int steps) {
        return new RunSource(Bench.path(Bench.METHODS, backend, stage), stage, steps, Seed::of);
    }

    private static Source from(int first, Source source) {
        return index -> source.replicate(first + index);
    }

    private static Map<Verdict, Integer> count(int runs, Plan plan, IntFunction<Comparison> comparison) {
        Map<Verdict, Integer> verdicts =
                new EnumMap<>(Map.of(Verdict.PASS, 0, Verdict.INCONCLUSIVE, 0, Verdict.FAIL, 0));
        for (int run = 0; run < runs; run++) {
            verdicts.merge(
                    SequentialTest.run(comparison.apply(run), plan, _ -> {}).verdict(), 1, Integer::sum);
        }
        return verdicts;
    }
}
