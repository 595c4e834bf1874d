package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.results.Provenance;

/** On the fake's grey, a relmse is a mean square over 0.5^2 + 0.01. */
class StudyBiasTest extends CommandTest {
    private static final double WEIGHT = 1 / 0.26;
    private static final String CONSISTENT =
            "set: {max-depth: -1}\nseeds: 2\nbudget: {spp: 2}\nreference: {method: other, %s}\n";

    private Map<String, String> row(String variant, String part) {
        return csv("bias-variance.csv").stream()
                .filter(row ->
                        row.get("variant").equals(variant) && row.get("part").equals(part))
                .findFirst()
                .orElseThrow();
    }

    /** The reference is so noisy that, uncorrected, it would add more than the smaller bias squared. */
    @Test
    void biasSquaredAndVarianceAreTheKnownOnes() throws IOException {
        study("""
                size: 64x64
                set: {max-depth: -1, sigma: 0.01}
                vary: {bias: [0.004, 0, 0.001], clever: [true, false]}
                budget: {spp: 16}
                seeds: 4
                reference: {spp: 64, set: {sigma: 0.01}}""").succeeded();
        for (double bias : new double[] {0.001, 0.004}) {
            String variant = "bias=" + bias + " clever=true";
            assertThat(number(row(variant, "bias-squared"), "value"))
                    .isCloseTo(WEIGHT * bias * bias, withinPercentage(bias < 0.002 ? 20 : 4));
            assertThat(number(row(variant, "bias-squared"), "low")).isPositive();
            assertThat(number(row(variant, "variance"), "value")).isCloseTo(WEIGHT * 1e-4 / 16, withinPercentage(3));
        }
        Map<String, String> none = row("bias=0 clever=false", "bias-squared");
        assertThat(0.0).isBetween(number(none, "low"), number(none, "high"));
        assertThat(number(row("bias=0 clever=false", "variance"), "value"))
                .isCloseTo(WEIGHT * 4e-4 / 16, withinPercentage(3));
    }

    @Test
    void aBiasThatCannotBeToldFromZeroIsDrawnAsABound() throws IOException {
        study("vary: {sigma: [0.1, 0.2, 0.4]}\nseeds: 3\nbudget: {spp: 2}").succeeded();
        String figure = Files.readString(results().resolve("figures/1-floor.bias-and-variance-against-sigma.svg"));
        assertThat(figure.split("M-4 0h8", -1)).as("around three arrows").hasSize(3 + 1);
    }

    /** The real path tracer, and the same cut short, which is biased. */
    @Test
    void pathHasNoBiasAndConvergesAsOneOverItsSamples() throws IOException {
        methods = Methods.installed();
        Outcome outcome = study("""
                scenes: [furnace]
                warm-up: false
                set: {sampler: independent}
                vary: {max-depth: [-1, 2]}
                size: 12x8
                budget: {spp: 4}
                reference: {spp: 64}""").succeeded();
        Map<String, String> bias = row("max-depth=-1", "bias-squared");
        assertThat(0.0).isBetween(number(bias, "low"), number(bias, "high"));
        assertThat(number(bias, "high")).isLessThan(number(row("max-depth=-1", "variance"), "value") / 4);
        Map<String, String> path = csv("summary.csv").getFirst();
        assertThat(-1.0).isBetween(number(path, "slope_low"), number(path, "slope_high"));
        assertThat(outcome.out()).contains("of the squared pixel error of 'max-depth=2' at the end");
    }

    /** After 64 steps the bias is 0.005, and the noise of 8 replicates has nearly as much power. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aConsistentReferenceOwnsUpToItsBiasAndCountsItInTheFloor(boolean mergeable) throws IOException {
        other.mergeable = mergeable;
        other.stepUnit = "passes";
        Outcome outcome = study(CONSISTENT.formatted("spp: 512, set: {fading: 0.04}")
                        + "size: 64x64\nmetrics: [mse, mae, psnr]")
                .succeeded();
        double noise = 0.01 / 512;
        double bias = 0.005;
        assertThat(Objects.requireNonNull(reference().biasSquared()).value())
                .isCloseTo(bias * bias / (0.505 * 0.505 + 0.01), withinPercentage(10));
        Provenance.Floor floor = reference().floors().get("mse");
        assertThat(floor.noise()).isCloseTo(noise, withinPercentage(3));
        assertThat(floor.total()).isCloseTo(noise + bias * bias, withinPercentage(6));
        assertThat(floor.limit()).isCloseTo(2 * floor.total(), withinPercentage(0.1));
        assertThat(reference().floors().get("psnr").total())
                .isCloseTo(-10 * Math.log10(noise + bias * bias), within(0.3));
        assertThat(reference().floors().get("mae").total())
                .as("E|N(bias, noise)|")
                .isCloseTo(0.00557, withinPercentage(8));
        assertThat(number(csv("summary.csv").getFirst(), "floor")).isEqualTo(floor.total());
        assertThat(outcome.out())
                .contains("512 passes of other", "remaining bias, squared, is estimated as a relmse of ");
    }

    @Test
    void noiseIsNotTakenForAReferencesBias() throws IOException {
        Outcome outcome = study(CONSISTENT.formatted("spp: 64, set: {fading: 1e-9}") + "size: 64x64")
                .succeeded();
        Provenance.Floor floor = reference().floors().get("relmse");
        assertThat(floor.total()).isCloseTo(floor.noise(), withinPercentage(8));
        assertThat(outcome.out()).contains("cannot be told from zero");
    }

    @Test
    void aReferenceThatCannotMergeGoesOnFromItsStateOnTheSameDeviceAlone() throws IOException {
        other.mergeable = false;
        study(CONSISTENT.formatted("spp: 64, set: {fading: 0.1}")).succeeded();
        assertThat(other.referenceSteps()).isEqualTo(64);
        other.calls.clear();
        study(CONSISTENT.formatted("spp: 128, set: {fading: 0.1}")).succeeded();
        assertThat(other.referenceSteps())
                .as("each goes from 1 to 2, and from 8 to 16")
                .isEqualTo(8 * (1 + 8));
        assertThat(other.calls).allMatch(call -> call.job().firstStep() == 0);
        Provenance.ReferenceRun extended = reference();

        Files.move(folder.resolve("cache"), folder.resolve("old cache"));
        study(CONSISTENT.formatted("spp: 64, set: {fading: 0.1}")).succeeded();
        other.devices = List.of("another processor");
        other.calls.clear();
        study(CONSISTENT.formatted("spp: 128, set: {fading: 0.1}")).succeeded();
        assertThat(other.referenceSteps()).isEqualTo(128);
        assertThat(reference()).isEqualTo(extended);
    }
}
