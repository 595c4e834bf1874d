package org.twinlux.experiments.analysis;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.SceneRun;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.results.ResultsFolder;

/** A finished study, divided into parts and compared. */
public record Analysis(Provenance about, List<Part> parts) {
    /** The metric that findings are stated in, and the variant that others are compared with; by default the first. */
    public record Focus(@Nullable String metric, @Nullable String baseline) {
        public static final Focus DEFAULT = new Focus(null, null);

        private void check(Provenance about) {
            if (metric != null && !about.metrics().containsKey(metric)) {
                throw Names.unknown(
                        "metric of this study", metric, about.metrics().keySet());
            }
            List<String> names = about.scenes().stream()
                    .flatMap(scene -> scene.variants().stream())
                    .map(VariantRun::name)
                    .distinct()
                    .toList();
            if (baseline != null && !names.contains(baseline)) {
                throw Names.unknown("variant", baseline, names);
            }
        }

        private Entry baselineAmong(List<Entry> entries) {
            return entries.stream()
                    .filter(entry -> entry.run().name().equals(baseline))
                    .findFirst()
                    .orElse(entries.getFirst());
        }
    }

    public static Analysis of(ResultsFolder folder, Focus focus) {
        Provenance about = folder.provenance();
        focus.check(about);
        List<Part> parts = new ArrayList<>();
        for (SceneRun scene : about.scenes()) {
            for (List<VariantRun> runs : grouped(scene.variants(), run -> List.of(run.group(), run.moving()))) {
                parts.add(part(parts.size() + 1, scene, entries(scene, runs, folder), about, focus));
            }
        }
        return new Analysis(about, parts);
    }

    /** The items with equal keys, in their order. */
    public static <T> Collection<List<T>> grouped(List<T> items, Function<T, Object> key) {
        return items.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    /** The metric that bias squared and variance are in. */
    public String squaredMetric() {
        String trimmed = Metrics.RELMSE_TRIMMED.name();
        return about.metrics().keySet().iterator().next().equals(trimmed) ? trimmed : Metrics.RELMSE.name();
    }

    private static List<Entry> entries(SceneRun scene, List<VariantRun> runs, ResultsFolder folder) {
        boolean twoBackends = grouped(runs, run -> run.setup().backend()).size() > 1;
        List<String> names = runs.stream().map(VariantRun::name).distinct().toList();
        List<Entry> entries = new ArrayList<>();
        for (VariantRun run : runs) {
            entries.add(new Entry(
                    entries.size(),
                    names.indexOf(run.name()),
                    !run.setup().backend().equals(runs.getFirst().setup().backend()),
                    run.name().replaceAll("\\p{Cntrl}", " ")
                            + (twoBackends ? " (" + run.setup().backend() + ")" : ""),
                    run,
                    scene.reference(run),
                    run.cells().stream().map(folder::cell).toList()));
        }
        return entries;
    }

    private static Part part(int number, SceneRun scene, List<Entry> entries, Provenance about, Focus focus) {
        // The findings need a metric that every entry has, which that of a method's own layer may not be.
        List<Quantity> metrics = about.metrics().entrySet().stream()
                .map(metric -> Stored.metric(metric.getKey(), metric.getValue(), entries))
                .filter(metric -> entries.stream().anyMatch(entry -> entry.has(metric)))
                .sorted(Comparator.comparing(
                                (Quantity metric) -> !entries.stream().allMatch(entry -> entry.has(metric)))
                        .thenComparing(metric -> !metric.name().equals(focus.metric())))
                .toList();
        List<Quantity> measures = about.measures().entrySet().stream()
                .map(measure -> Stored.measure(measure.getKey(), measure.getValue(), entries))
                .filter(measure -> entries.stream().anyMatch(entry -> entry.has(measure)))
                .toList();
        List<Quantity> quantities =
                Stream.concat(metrics.stream(), measures.stream()).toList();
        List<Contest> contests =
                grouped(
                                entries,
                                entry -> List.of(
                                        entry.run().setup().backend(),
                                        entry.run().device()))
                        .stream()
                        .map(rivals -> Contest.of(rivals, focus.baselineAmong(rivals), quantities))
                        .toList();
        String group = entries.getFirst().run().group();
        return new Part(number, scene, group, entries, metrics, measures, contests, Sweep.among(entries));
    }
}
