package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Contest;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.SceneRun;
import org.twinlux.experiments.results.Provenance.Setup;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Resources;
import org.twinlux.experiments.text.Settings;

/** What {@code report.mustache} shows. Its text needs no script; plots and pictures are data for the scripts. */
record Page(
        Provenance about,
        List<String> devices,
        Summary summary,
        boolean anyStill,
        boolean anyMoving,
        List<Section> sections,
        List<Fact> facts,
        List<Sheet> setups,
        List<Shot> shots,
        String style,
        List<String> scripts) {
    private static final String ECHARTS = "/META-INF/resources/webjars/echarts/5.3.1/dist/echarts.min.js";

    /** A part in detail; {@code viewer} is JSON. */
    record Section(Part part, List<Plots> panels, String viewer, List<Sheet> sheets, List<Figures.Link> links) {
        static Section of(Part part, List<Panels.Panel> panels, Album album, Figures figures, String squaredMetric) {
            List<Sheet> sheets = new ArrayList<>();
            for (Contest contest : part.contests()) {
                sheets.addAll(new ErrorSheets(part, contest, squaredMetric).details());
            }
            sheets.addAll(CostSheets.of(part.entries()));
            return new Section(
                    part,
                    panels.stream()
                            .map(panel -> new Plots(panel.title(), panel.remark(), data(panel.plots())))
                            .toList(),
                    data(Viewer.of(part, album)),
                    sheets,
                    figures.links());
        }
    }

    record Plots(String title, String remark, String json) {}

    record Fact(String name, String text) {}

    static String html(Analysis analysis, Summary summary, List<Section> sections, Album album) {
        Provenance about = analysis.about();
        List<Provenance.VariantRun> runs = about.scenes().stream()
                .flatMap(scene -> scene.variants().stream())
                .toList();
        return Templates.fill(
                "report",
                new Page(
                        about,
                        runs.stream()
                                .map(run -> run.setup().backend() + ": " + run.device())
                                .distinct()
                                .toList(),
                        summary,
                        runs.stream().anyMatch(run -> !run.moving()),
                        runs.stream().anyMatch(Provenance.VariantRun::moving),
                        sections,
                        facts(about, runs),
                        about.scenes().stream().map(Page::setups).toList(),
                        album.shots(),
                        Resources.text(Page.class, "report.css"),
                        Stream.of(ECHARTS, "controls.js", "plots.js", "pixels.js", "viewer.js")
                                .map(name -> Resources.text(Page.class, name))
                                .toList()));
    }

    /** JSON in which no name can end the script element that holds it. */
    private static String data(Object value) {
        return Json.compact(value).replace("<", "\\u003c");
    }

    private static List<Fact> facts(Provenance about, List<Provenance.VariantRun> runs) {
        List<Fact> facts = new ArrayList<>();
        for (Map<String, String> formulas : List.of(about.metrics(), about.measures())) {
            formulas.forEach((name, formula) -> facts.add(new Fact(name, formula)));
        }
        runs.stream()
                .map(run -> "%s; %s, %d threads, %s"
                        .formatted(
                                run.device(),
                                run.machine().system(),
                                run.machine().threads(),
                                run.machine().java()))
                .distinct()
                .forEach(machine -> facts.add(new Fact("Machine", machine)));
        if (!about.seconds().isEmpty()) {
            facts.add(new Fact(
                    "Last sitting",
                    about.seconds().entrySet().stream()
                            .map(spent -> spent.getKey() + " " + Numbers.duration(spent.getValue()))
                            .collect(Collectors.joining(", "))));
        }
        facts.add(new Fact("Version", "twinlux " + about.version() + "; finished " + about.finished()));
        return facts;
    }

    private static Sheet setups(SceneRun scene) {
        record Row(String name, Setup setup, String budget) {}
        List<Row> rows = new ArrayList<>();
        scene.references()
                .forEach(own -> rows.add(new Row(
                        "reference, " + own.filter() + " filter",
                        own.setup(),
                        own.setup().steps(own.spp()))));
        scene.variants()
                .forEach(own ->
                        rows.add(new Row(Provenance.fullName(own.group(), own.name()), own.setup(), own.budget())));
        return new Sheet.Builder<>(rows)
                .column("Variant", row -> Field.words(row.name))
                .column("Method", row -> Field.words(row.setup.method()))
                .column("Backend", row -> Field.words(row.setup.backend()))
                .column("Kind", row -> Field.words(row.setup.convergence()))
                .column("Budget", row -> Field.words(row.budget))
                .column("Parameters", row -> new Field(Settings.text(row.setup.settings()), "", "code", null, null))
                .titled(
                        scene.name(),
                        "%dx%d pixels. Compiling it took %s, which is in no curve. Content hash %s."
                                .formatted(
                                        scene.width(),
                                        scene.height(),
                                        Numbers.duration(scene.compileSeconds()),
                                        scene.hash()));
    }
}
