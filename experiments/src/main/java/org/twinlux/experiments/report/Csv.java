package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.Estimate;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvWriteFeature;

/** The tables for other programs. A number that does not exist is an empty field. */
final class Csv {
    private static final CsvMapper MAPPER =
            CsvMapper.builder().enable(CsvWriteFeature.STRICT_CHECK_FOR_QUOTING).build();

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
                + "speedup,speedup_low,speedup_high,speedup_kind,speedup_error,verdict,baseline,"
                + "error_ratio,error_ratio_low,error_ratio_high,error_ratio_kind,error_ratio_seconds");
        for (Findings findings : study) {
            for (Metric metric : findings.metrics()) {
                findings.rows(metric).forEach(row -> csv.summarise(findings, metric, row));
            }
        }
        return MAPPER.writeValueAsString(csv.rows);
    }

    /** One row for each variant of each sweep, and each of the two parts of its relmse. */
    static String biasAndVariance(List<Findings> study) {
        Csv csv = new Csv("metric,step,part,value,low,high");
        for (Findings findings : study) {
            String metric = findings.squaredMetric().name();
            for (VariantRun variant : findings.variants()) {
                for (Split split : variant.splits()) {
                    csv.add(findings, variant, metric, split.step(), "bias-squared", split.biasSquared());
                    csv.add(findings, variant, metric, split.step(), "variance", split.variance());
                }
            }
        }
        return MAPPER.writeValueAsString(csv.rows);
    }

    /** One row for each pass of each variant. */
    static String passes(List<Findings> study) {
        Csv csv = new Csv("pass,seconds_per_step");
        for (Findings findings : study) {
            for (VariantRun variant : findings.variants()) {
                findings.secondsPerStep(variant)
                        .forEach((pass, seconds) -> csv.add(findings, variant, text(pass), seconds));
            }
        }
        return MAPPER.writeValueAsString(csv.rows);
    }

    private void summarise(Findings findings, Metric metric, Findings.Row row) {
        Curve.Point end = row.curve().end();
        Findings.Comparison with = row.comparison();
        add(
                findings,
                row.variant(),
                metric.name(),
                row.curve().seeds().size(),
                end.steps(),
                end.seconds(),
                end.value(),
                findings.floor(metric).total(),
                row.atFloor(),
                with == null ? Estimate.NONE : with.speedup().factor(),
                with == null ? "" : Names.of(with.speedup().kind()),
                with == null ? Double.NaN : with.speedup().error(),
                Wording.verdict(row),
                with == null ? "" : text(findings.name(with.baseline())),
                with == null ? Estimate.NONE : with.errorRatio().factor(),
                with == null ? "" : Names.of(with.errorRatio().kind()),
                with == null ? Double.NaN : with.errorRatio().seconds());
    }

    /** An estimate fills three columns. */
    private void add(Findings findings, VariantRun variant, Object... fields) {
        List<String> row = new ArrayList<>(List.of(
                text(findings.scene().name()),
                text(findings.name(variant)),
                variant.setup().backend(),
                text(variant.device())));
        for (Object field : fields) {
            if (field instanceof Estimate(double value, double low, double high)) {
                row.addAll(List.of(field(value), field(low), field(high)));
            } else {
                row.add(field(field));
            }
        }
        rows.add(row);
    }

    private static String field(Object value) {
        return value instanceof Double number && number.isNaN() ? "" : value.toString();
    }

    /** An apostrophe keeps a spreadsheet from taking a name for a formula. */
    private static String text(String name) {
        return name.matches("(?s)\\s*[-+=@].*") ? "'" + name : name;
    }
}
