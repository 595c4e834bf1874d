package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.text.Numbers;

/** The time of one step, by variant and pass. A pass that a variant lacks is an empty cell. */
record PassTable(List<String> passes, List<Row> rows) {
    record Row(String label, String total, List<String> times) {}

    static PassTable of(Findings group) {
        List<String> passes = group.variants().stream()
                .flatMap(variant -> group.secondsPerStep(variant).keySet().stream())
                .distinct()
                .toList();
        List<Row> rows = new ArrayList<>();
        for (VariantRun variant : group.variants()) {
            Map<String, Double> seconds = group.secondsPerStep(variant);
            rows.add(new Row(
                    group.label(variant),
                    Numbers.duration(seconds.values().stream()
                            .mapToDouble(Double::doubleValue)
                            .sum()),
                    passes.stream()
                            .map(pass -> Optional.ofNullable(seconds.get(pass))
                                    .map(Numbers::duration)
                                    .orElse(""))
                            .toList()));
        }
        return new PassTable(passes, rows);
    }
}
