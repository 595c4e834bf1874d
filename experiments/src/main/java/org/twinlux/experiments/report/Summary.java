package org.twinlux.experiments.report;

import java.util.List;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Part;

/** The opening of a report, alike on the page and on the terminal. {@code metrics} are those that it is stated in. */
record Summary(List<String> warnings, List<Page.Fact> metrics, List<Sentence> overview, List<Scene> scenes) {
    private static final int TERMINAL_ROWS = 40;

    record Scene(List<Result> results, List<String> references, List<String> warnings) {}

    /** Of one contest, in the part with this number. */
    record Result(int part, String title, String description, List<Sentence> sentences, List<Sheet> sheets) {}

    static Summary of(Analysis analysis) {
        return new Summary(
                Cautions.ofStudy(analysis.about()),
                analysis.parts().stream()
                        .map(part -> part.metrics().getFirst())
                        .map(metric -> new Page.Fact(metric.name(), metric.formula()))
                        .distinct()
                        .toList(),
                Findings.overview(analysis),
                Analysis.grouped(analysis.parts(), part -> part.scene().name()).stream()
                        .map(parts -> scene(parts, analysis))
                        .toList());
    }

    private static Scene scene(List<Part> parts, Analysis analysis) {
        String squaredMetric = analysis.squaredMetric();
        Cautions cautions = new Cautions(parts, squaredMetric);
        List<Result> results = parts.stream()
                .flatMap(part -> part.contests().stream()
                        .map(contest -> new Result(
                                part.number(),
                                part.title() + (part.contests().size() > 1 ? ", on " + contest.device() : ""),
                                analysis.about().groups().getOrDefault(part.group(), ""),
                                Findings.of(part, contest),
                                new ErrorSheets(part, contest, squaredMetric).findings())))
                .toList();
        return new Scene(results, cautions.references(), cautions.warnings());
    }

    String forTerminal() {
        StringBuilder text = new StringBuilder();
        for (Scene scene : scenes) {
            for (Result result : scene.results) {
                text.append(result.title).append('\n');
                result.sentences.forEach(sentence -> text.append("  " + sentence + "\n"));
                result.sheets.stream()
                        .filter(sheet -> sheet.rows().size() <= TERMINAL_ROWS)
                        .forEach(sheet ->
                                text.append('\n').append(sheet.forTerminal().indent(2)));
                text.append('\n');
            }
            scene.references.forEach(reference -> text.append("  " + reference + "\n"));
            scene.warnings.forEach(warning -> text.append("  warning: " + warning + "\n"));
            text.append('\n');
        }
        overview.forEach(sentence -> text.append(sentence).append('\n'));
        warnings.forEach(warning -> text.append("warning: " + warning + "\n"));
        return text.toString();
    }
}
