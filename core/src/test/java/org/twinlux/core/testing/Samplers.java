package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.testing.Probes.Scattered;

/** What any sampler of directions must satisfy. */
final class Samplers {
    static final int SAMPLES = 40_000;

    private Samplers() {}

    static void assertFollowsDensity(
            Chart chart, List<Scattered> samples, Function<List<Vec3>, List<Scattered>> density) {
        List<Scattered> atNodes = density.apply(chart.nodes());
        assertThat(chart.pValue(samples, atNodes)).as("chi-square p-value").isGreaterThan(Chart.LEVEL);
        chart.total(samples, atNodes).assertIs("the density's integral, with the samples that have none", 1, 0.025);
    }

    /**
     * Each sample must be what {@code predict} makes of an evaluation in its direction. Rounding the direction can
     * take one in a thousand across an edge, or far along a steep flank.
     */
    static void assertMatchesEvaluation(
            List<Scattered> samples,
            Function<List<Vec3>, List<Scattered>> evaluate,
            UnaryOperator<Scattered> predict,
            double tolerance) {
        List<Scattered> kept = samples.stream().filter(s -> s.pdf() > 0).toList();
        List<Scattered> again =
                evaluate.apply(kept.stream().map(Scattered::direction).toList());
        int outliers = 0;
        String example = "";
        for (int i = 0; i < kept.size(); i++) {
            Scattered sample = kept.get(i);
            Scattered predicted = predict.apply(again.get(i));
            if (!(isClose(D3.of(sample.value()), D3.of(predicted.value()), tolerance)
                    && Math.abs(predicted.pdf() / sample.pdf() - 1) <= tolerance
                    && Math.abs(sample.direction().length() - 1) < 1e-6)) {
                outliers++;
                example = sample + " against " + predicted;
            }
        }
        assertThat(kept.size()).isGreaterThan(samples.size() / 20);
        assertThat(outliers)
                .as("samples unlike their evaluation, such as %s", example)
                .isLessThan(kept.size() / 1000);
    }

    static boolean isClose(D3 actual, D3 expected, double tolerance) {
        return actual.minus(expected).length() <= tolerance * expected.length() + 1e-7;
    }
}
