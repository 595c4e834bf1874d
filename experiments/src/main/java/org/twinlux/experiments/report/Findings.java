package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.HashMap;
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
import org.twinlux.experiments.stats.Speedup;

/** What a study found on one scene. The first metric is the one that the findings are stated in. */
record Findings(SceneRun scene, List<Metric> metrics, Map<VariantRun, List<Cell>> cells) {

    /** One variant on one backend in one metric. The speed-up is null for the backend's first variant. */
    record Row(VariantRun variant, Curve curve, @Nullable Speedup speedup, boolean atFloor) {}

    static List<Findings> of(Provenance provenance, ResultsFolder folder) {
        List<Metric> metrics =
                provenance.metrics().keySet().stream().map(Metrics::named).toList();
        List<Findings> all = new ArrayList<>();
        for (SceneRun scene : provenance.scenes()) {
            Map<VariantRun, List<Cell>> cells = new HashMap<>();
            for (VariantRun variant : scene.variants()) {
                cells.put(variant, variant.cells().stream().map(folder::cell).toList());
            }
            all.add(new Findings(scene, metrics, cells));
        }
        return all;
    }

    List<Cell> cells(VariantRun variant) {
        return Objects.requireNonNull(cells.get(variant));
    }

    Provenance.Floor floor(Metric metric) {
        return Objects.requireNonNull(scene.reference().floors().get(metric.name()));
    }

    List<Row> rows() {
        return rows(metrics.getFirst());
    }

    List<Row> rows(Metric metric) {
        double limit = metric.asError(floor(metric).limit());
        Map<String, Curve> baselines = new HashMap<>();
        List<Row> rows = new ArrayList<>();
        for (VariantRun variant : scene.variants()) {
            Curve curve = curve(variant, metric);
            Curve baseline = baselines.putIfAbsent(variant.setup().backend(), curve);
            Speedup speedup = baseline == null ? null : Speedup.of(baseline, curve, limit);
            rows.add(new Row(variant, curve, speedup, curve.finalError() < limit));
        }
        return rows;
    }

    /** The variant's name, with its backend if the scene has two. */
    String label(VariantRun variant) {
        boolean mixed = scene.variants().stream()
                .anyMatch(
                        other -> !other.setup().backend().equals(variant.setup().backend()));
        return variant.name() + (mixed ? " (" + variant.setup().backend() + ")" : "");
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
