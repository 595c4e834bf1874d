package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.twinlux.experiments.FakeMethod;
import org.twinlux.experiments.results.Provenance.Sizing;

/** The fake's mse after n steps is sigma^2 / n + bias^2, so every figure is known. */
class StudyResultsTest extends CommandTest {
    /** Without its scripts. */
    private String page() throws IOException {
        return Files.readString(results().resolve("report.html")).replaceAll("(?s)<script>.*", "");
    }

    @Test
    void errorsAndSpeedupsAreTheKnownOnes() throws IOException {
        study("""
                size: 32x32
                variants: {base: {sigma: 0.2}, good: {sigma: 0.1, cost: 0.02}, same: {sigma: 0.2}, biased: {bias: 0.05}}
                metrics: [mse, psnr]
                budget: {spp: 48}""").succeeded();

        double floor = reference().floors().get("mse").noise();
        assertThat(reference().sizing()).isEqualTo(Sizing.GROWN);
        assertThat(floor)
                .isCloseTo(0.01 / reference().spp(), withinPercentage(4))
                .isBetween(0.01 / 48 / 25, 0.01 / 48 / 9);
        List<Map<String, String>> summary = csv("summary.csv");
        assertThat(number(summary.get(0), "value")).isCloseTo(0.04 / 48 + floor, withinPercentage(4));
        assertThat(number(summary.get(3), "value")).isCloseTo(0.01 / 48 + 0.0025 + floor, withinPercentage(4));
        assertThat(number(summary.get(1), "seconds")).isCloseTo(0.96, within(1e-9));
        for (Map<String, String> good : List.of(summary.get(1), summary.get(5))) {
            assertThat(number(good, "speedup")).as(good.get("metric")).isCloseTo(2, withinPercentage(5));
        }
        assertThat(number(summary.get(1), "error_ratio"))
                .isCloseTo((0.04 / 48 + floor) / (0.01 / 24 + floor), withinPercentage(5));
        assertThat(number(summary.get(1), "error_ratio_seconds")).isCloseTo(0.48, within(1e-9));
        assertThat(summary.subList(0, 3))
                .extracting(row -> row.get("verdict"))
                .containsExactly("baseline", "faster", "no significant difference");

        List<Map<String, String>> rows = csv("results.csv");
        assertThat(String.join(",", rows.getFirst().keySet()))
                .isEqualTo("scene,variant,backend,device,seed,step,seconds,metric,value");
        assertThat(rows).hasSize(4 * 8 * 7 * 2);
        assertThat(rows.stream().map(row -> row.get("step")).distinct())
                .containsExactly("1", "2", "4", "8", "16", "32", "48");
    }

    @Test
    void variantsAreWarmedUpAndThenTakeTurns() throws IOException {
        study("vary: {sigma: [1, 2]}\nseeds: 3\nbudget: {spp: 1}").succeeded();
        assertThat(cpu.calls.stream()
                        .filter(call -> call.seed().key() > 0)
                        .map(call -> call.seed().key() + ":" + call.knobs().sigma()))
                .containsExactly("1:1.0", "1:2.0", "2:2.0", "2:1.0", "3:1.0", "3:2.0");
        assertThat(cpu.calls.stream()
                        .filter(call -> call.seed().key() == 0)
                        .mapToInt(FakeMethod.Call::steps)
                        .sum())
                .as("3 s, 0.25 s and two pilots")
                .isGreaterThanOrEqualTo(327);
    }

    @Test
    void backendsShareAReferenceButNoTimes() throws IOException {
        study("backend: [cpu, gpu]\nvary: {cost: [0.01, 0.03]}\nbudget: {time: 205ms}\nseeds: 2")
                .succeeded();
        assertThat(gpu.referenceSteps()).isZero();
        assertThat(csv("summary.csv"))
                .extracting(row -> row.get("device") + " " + row.get("steps") + " " + row.get("verdict"))
                .containsExactly(
                        "fake CPU 21.0 baseline",
                        "fake CPU 7.0 slower",
                        "fake GPU 21.0 baseline",
                        "fake GPU 7.0 slower");
    }

    @Test
    void groupsHaveTheirOwnScenesBudgetsAndBaselinesAndShareRuns() throws IOException {
        other.stepUnit = "frames";
        Outcome outcome = study("""
                scenes: [floor, furnace]
                set: {cost: 0.5}
                seeds: 2
                budget: {spp: 4}
                groups:
                  noise: {vary: {sigma: [0.1, 0.2]}, scenes: floor}
                  frames: {method: other, set: {cost: 0.25}, ablate: [clever], budget: {frames: 6}, scenes: floor}
                  again: {}""").succeeded();
        assertThat(csv("summary.csv"))
                .extracting(row ->
                        String.join("|", row.get("scene"), row.get("variant"), row.get("steps"), row.get("baseline")))
                .containsExactly(
                        "floor|noise: sigma=0.1|4.0|",
                        "floor|noise: sigma=0.2|4.0|noise: sigma=0.1",
                        "floor|frames: other|6.0|",
                        "floor|frames: clever=false|6.0|frames: other",
                        "floor|again: path|4.0|",
                        "furnace|again: path|4.0|");
        assertThat(outcome.err()).contains("noise on cpu: 4 of 6 runs", "frames on cpu: 4 of 4 runs");
        assertThat(csv("passes.csv").get(2)).containsEntry("pass", "paths").containsEntry("seconds_per_step", "0.25");
        assertThat(page())
                .contains("floor: frames", "6 frames", "4 spp", "250 ms")
                .doesNotContain(">6 spp");
    }

    @Test
    void aCappedReferenceIsOwnedUpToAndDecidesNothingBeneathItsNoise() throws IOException {
        Outcome outcome = study("vary: {sigma: [0.002, 0.001]}\nreference: {max-spp: 64}\nbudget: {spp: 8}")
                .succeeded();
        assertThat(reference().spp()).isEqualTo(64);
        assertThat(List.of(outcome.out(), page()))
                .allSatisfy(text -> assertThat(text).contains("hit its cap of 64 spp", "undecided"));
        assertThat(csv("summary.csv").get(1)).containsEntry("at_floor", "true").containsEntry("speedup", "");
    }

    @Test
    void erraticErrorsAndOtherDepthsDrawWarnings() throws IOException {
        assertThat(study("size: 1x1\nseeds: 30").succeeded().out()).contains("between seeds: 'path'.");
        assertThat(study("vary: {max-depth: [2, 3]}").succeeded().out())
                .contains("bias of another depth: 'max-depth=2'.")
                .doesNotContain("between seeds");
    }

    @Test
    void nonFiniteSamplesSpoilAReferenceAndAreReportedOfAVariant() throws IOException {
        study("reference: {set: {broken: true}}").failed(1, "unfit", "pixel (3, 4) sample 0");
        assertThat(folder.resolve("cache")).doesNotExist();
        assertThat(study("set: {broken: true}\nseeds: 1").succeeded().out()).contains("pixel (3, 4) sample 0");
    }

    @Test
    void noiselessImagesAndOneSeedGiveAReportWithNoFalseFigures() throws IOException {
        study("""
                vary: {cost: [1, 2]}
                set: {sigma: 0}
                reference: {set: {sigma: 0}}
                seeds: 1
                metrics: [relmse, psnr, ssim, flip]""").succeeded();
        assertThat(page().replaceAll("id=\"shot-.*", "")).doesNotContain("NaN").contains("undecided");
    }

    @Test
    void namesStayText() throws IOException {
        String name = "=1+1, \"</script><b>{{x}} ../\u00e9";
        study("variants: {'" + name + "': {}}\ndescription: <i>x</i>\nseeds: 2").succeeded();
        assertThat(csv("results.csv").getFirst()).containsEntry("variant", "'" + name);
        assertThat(page()).contains("&lt;/script&gt;&lt;b&gt;{{x}} ../\u00e9").doesNotContain("<b>{{", "<i>", "://");
        assertThat(results().resolve("images/1-floor.1-1-1-script-b-x.cpu.exr")).exists();
    }
}
