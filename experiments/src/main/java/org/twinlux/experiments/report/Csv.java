package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Speedup;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The tables for other programs. A number that does not exist is an empty field. */
final class Csv {
    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();
    private static final Estimate NONE = new Estimate(Double.NaN, Double.NaN, Double.NaN);

    private final List<List<String>> rows = new ArrayList<>();

    private Csv(String columns) {
        rows.add(List.of(("scene,variant,backend,device," + columns).split(",", -1)));
    }

    /** One row for each measurement. */
    static String results(List<Findings> study) {
        Csv csv = new Csv("seed,step,seconds,metric,value");
        for (Findings findings : study) {
            for (VariantRun variant : findings.scene().variants()) {
                for (Cell cell : findings.cells(variant)) {
                    for (Cell.Checkpoint at : cell.checkpoints()) {
                        at.values()
                                .forEach((metric, value) -> csv.add(
                                        findings, variant, cell.seed(), at.step(), at.seconds(), metric, value));
                    }
                }
            }
        }
        return MAPPER.writeValueAsString(csv.rows);
    }

    /** One row for each scene, variant, backend and metric. */
    static String summary(List<Findings> study) {
        Csv csv = new Csv("metric,seeds,steps,seconds,value,low,high,floor,at_floor,"
                + "speedup,speedup_low,speedup_high,speedup_kind,speedup_error,verdict");
        for (Findings findings : study) {
            for (Metric metric : findings.metrics()) {
                findings.rows(metric).forEach(row -> csv.summarise(findings, metric, row));
            }
        }
        return MAPPER.writeValueAsString(csv.rows);
    }

    private void summarise(Findings findings, Metric metric, Findings.Row row) {
        Curve.Point end = row.curve().end();
        Speedup speedup = row.speedup();
        Estimate factor = speedup == null ? NONE : speedup.factor();
        add(
                findings,
                row.variant(),
                metric.name(),
                row.curve().seeds().size(),
                end.steps(),
                end.seconds(),
                end.value().value(),
                end.value().low(),
                end.value().high(),
                findings.floor(metric).noise(),
                row.atFloor(),
                factor.value(),
                factor.low(),
                factor.high(),
                speedup == null ? "" : Names.of(speedup.kind()),
                speedup == null ? Double.NaN : speedup.error(),
                Wording.verdict(row));
    }

    private void add(Findings findings, VariantRun variant, Object... fields) {
        List<String> row = new ArrayList<>(List.of(
                text(findings.scene().name()),
                text(variant.name()),
                variant.setup().backend(),
                text(variant.device())));
        for (Object field : fields) {
            row.add(field instanceof Double number && number.isNaN() ? "" : field.toString());
        }
        rows.add(row);
    }

    /** An apostrophe keeps a spreadsheet from taking a name for a formula. */
    private static String text(String name) {
        return name.matches("(?s)\\s*[-+=@].*") ? "'" + name : name;
    }
}
