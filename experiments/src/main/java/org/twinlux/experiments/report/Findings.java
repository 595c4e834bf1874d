package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.SceneRun;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.ErrorRatio;
import org.twinlux.experiments.stats.Speedup;

/**
 * What a study found on one scene, or in the named group alone. The first metric is the one that the findings are
 * stated in.
 */
record Findings(SceneRun scene, String group, List<Metric> metrics, Map<VariantRun, List<Cell>> cells) {

    /** One variant on one backend in one metric. The first of a group on its backend has no comparison. */
    record Row(VariantRun variant, Curve curve, @Nullable Comparison comparison, boolean atFloor) {}

    record Comparison(VariantRun baseline, Speedup speedup, ErrorRatio errorRatio) {}

    static List<Findings> of(Provenance provenance, ResultsFolder folder) {
        List<Metric> metrics = provenance.metrics().keySet().stream()
                .flatMap(name -> Metrics.find(name).stream())
                .toList();
        List<Findings> all = new ArrayList<>();
        for (SceneRun scene : provenance.scenes()) {
            Map<VariantRun, List<Cell>> cells = new HashMap<>();
            for (VariantRun variant : scene.variants()) {
                cells.put(variant, variant.cells().stream().map(folder::cell).toList());
            }
            all.add(new Findings(scene, "", metrics, cells));
        }
        return all;
    }

    List<Findings> groups() {
        return scene.variants().stream()
                .map(VariantRun::group)
                .distinct()
                .map(name -> new Findings(scene, name, metrics, cells))
                .toList();
    }

    List<VariantRun> variants() {
        return scene.variants().stream()
                .filter(variant -> group.isEmpty() || variant.group().equals(group))
                .toList();
    }

    List<Cell> cells(VariantRun variant) {
        return Objects.requireNonNull(cells.get(variant));
    }

    Provenance.Floor floor(Metric metric) {
        return Objects.requireNonNull(scene.references().getFirst().floors().get(metric.name()));
    }

    /** The metric that bias squared and variance are in. */
    Metric squaredMetric() {
        return metrics.getFirst().equals(Metrics.RELMSE_TRIMMED) ? Metrics.RELMSE_TRIMMED : Metrics.RELMSE;
    }

    List<Row> rows() {
        return rows(metrics.getFirst());
    }

    List<Row> rows(Metric metric) {
        double limit = metric.asError(floor(metric).limit());
        Map<List<String>, VariantRun> baselines = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (VariantRun variant : variants()) {
            Curve curve = curve(variant, metric);
            VariantRun baseline = baselines.putIfAbsent(
                    List.of(variant.group(), variant.setup().backend()), variant);
            Comparison comparison = null;
            if (baseline != null) {
                Curve base = curve(baseline, metric);
                comparison =
                        new Comparison(baseline, Speedup.of(base, curve, limit), ErrorRatio.of(base, curve, limit));
            }
            rows.add(new Row(variant, curve, comparison, curve.finalError() < limit));
        }
        return rows;
    }

    /** The seconds that a step spends in each of the method's passes, as means over the seeds. */
    Map<String, Double> secondsPerStep(VariantRun variant) {
        List<Cell> runs = cells(variant);
        Map<String, Double> means = new LinkedHashMap<>();
        for (Cell run : runs) {
            int steps = run.checkpoints().getLast().step();
            run.cost()
                    .secondsByPass()
                    .forEach((pass, seconds) -> means.merge(pass, seconds / steps / runs.size(), Double::sum));
        }
        return means;
    }

    /** Unique among these findings' variants on one backend. */
    String name(VariantRun variant) {
        return group.isEmpty() ? Provenance.fullName(variant.group(), variant.name()) : variant.name();
    }

    /** The variant's name, with its backend if the scene has two. */
    String label(VariantRun variant) {
        boolean mixed = scene.variants().stream()
                .anyMatch(
                        other -> !other.setup().backend().equals(variant.setup().backend()));
        return name(variant) + (mixed ? " (" + variant.setup().backend() + ")" : "");
    }

    private Curve curve(VariantRun variant, Metric metric) {
        return new Curve(
                metric,
                cells(variant).stream()
                        .map(cell -> cell.checkpoints().stream()
                                .map(at -> new Curve.Sample(
                                        at.step(), at.seconds(), at.values().getOrDefault(metric.name(), Double.NaN)))
                                .toList())
                        .toList());
    }
}
