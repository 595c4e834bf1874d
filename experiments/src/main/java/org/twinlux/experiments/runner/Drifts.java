package org.twinlux.experiments.runner;

import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.text.Numbers;

/** Compares a frozen variant's runs with those that it made today. */
final class Drifts {
    private Drifts() {}

    /** Seeds are paired, and the ratio of times is their geometric mean. */
    static Provenance.Drift of(int variant, String device, List<Cell> then, List<Cell> now, Study.Score first) {
        double[] logRatios = IntStream.range(0, then.size())
                .mapToDouble(seed -> Math.log(pace(now.get(seed)) / pace(then.get(seed))))
                .toArray();
        return new Provenance.Drift(
                variant, device, Estimate.ofMean(logRatios).exp(), error(now, first) / error(then, first));
    }

    static String sentence(Provenance.SceneRun scene, Provenance.Drift drift) {
        VariantRun variant = scene.variants().get(drift.variant());
        Estimate time = drift.time();
        return "Drift since %s was frozen: '%s' now takes %s times as long for a step%s%s, and has %s times the error. Frozen times are not corrected for this."
                .formatted(
                        scene.name(),
                        Provenance.fullName(variant.group(), variant.name()),
                        Numbers.brief(time.value()),
                        time.hasInterval()
                                ? " (" + Numbers.brief(time.low()) + " to " + Numbers.brief(time.high()) + ")"
                                : "",
                        drift.device().equals(variant.device())
                                ? ""
                                : " on " + drift.device() + " as it did on " + variant.device(),
                        Numbers.brief(drift.error()));
    }

    private static double pace(Cell cell) {
        return cell.end().seconds() / cell.end().step();
    }

    private static double error(List<Cell> cells, Study.Score score) {
        return cells.stream()
                .mapToDouble(cell -> score.metric().asError(cell.end().values().getOrDefault(score.name(), Double.NaN)))
                .sum();
    }
}
