package org.twinlux.experiments.report;

import java.util.List;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.text.Table;

/** Turns a folder's measurements into its tables and its page. */
public final class Report {
    private static final String PAGE = "report.html";
    private static final String RESULTS = "results.csv";
    private static final String SUMMARY = "summary.csv";
    private static final String BIAS_VARIANCE = "bias-variance.csv";
    private static final String PASSES = "passes.csv";

    public static final List<String> FILES = List.of(PAGE, RESULTS, SUMMARY, BIAS_VARIANCE, PASSES);

    private Report() {}

    /** Returns the summary for the terminal. */
    public static String publish(ResultsFolder folder) {
        Provenance provenance = folder.provenance();
        folder.requireReplaceable(FILES);
        List<Findings> study = Findings.of(provenance, folder);
        folder.publishText(RESULTS, Csv.results(study));
        folder.publishText(SUMMARY, Csv.summary(study));
        folder.publishText(BIAS_VARIANCE, Csv.biasAndVariance(study));
        folder.publishText(PASSES, Csv.passes(study));
        folder.publishText(PAGE, Page.html(provenance, study, folder));

        StringBuilder text = new StringBuilder();
        study.forEach(findings -> text.append(summary(findings)).append('\n'));
        return text + "Intervals are 95%, over " + provenance.seeds()
                + " seeds. A speed-up is in time to equal error, and an error ratio is the baseline's over the variant's"
                + " at equal time.\n" + "Report: " + folder.file(PAGE) + "\n";
    }

    private static String summary(Findings findings) {
        StringBuilder text = new StringBuilder();
        for (Findings group : findings.groups()) {
            text.append(
                    group.group().isEmpty()
                            ? table(group)
                            : group.group() + "\n" + table(group).indent(2));
        }
        text.append(Wording.reference(findings) + "\n");
        Wording.warnings(findings).forEach(warning -> text.append("warning: " + warning + "\n"));
        return findings.scene().name() + "\n" + text.toString().indent(2);
    }

    private static String table(Findings group) {
        Table table = new Table();
        table.row("variant", "on", "steps", "time", group.metrics().getFirst().name(), "", "error ratio", "speed-up");
        for (Findings.Row row : group.rows()) {
            Wording.Line line = Wording.line(row);
            table.row(
                    line.variant(),
                    line.backend(),
                    line.steps(),
                    line.time(),
                    line.error(),
                    bracketed(line.errorInterval()),
                    (line.errorRatio() + " " + bracketed(line.errorRatioInterval())).strip(),
                    (line.speedup() + " " + bracketed(line.speedupInterval())).strip(),
                    line.verdict());
        }
        return table.toString();
    }

    private static String bracketed(String text) {
        return text.isEmpty() ? "" : "(" + text + ")";
    }
}
