package org.twinlux.experiments.report;

import com.samskivert.mustache.Mustache;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import org.twinlux.experiments.metric.ErrorMap;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.SceneRun;
import org.twinlux.experiments.results.Provenance.Setup;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Resources;
import org.twinlux.experiments.text.Settings;

/** What {@code report.mustache} shows. The template escapes every value, and the page's script is given no data. */
record Page(
        Provenance about,
        List<Formula> metrics,
        String metric,
        List<String> devices,
        String ramp,
        List<Section> scenes) {

    record Formula(String name, String formula) {}

    record Section(
            SceneRun scene,
            List<Group> groups,
            String reference,
            List<String> warnings,
            String compileTime,
            List<Settled> setups) {}

    record Group(
            String anchor,
            String title,
            List<Entry> entries,
            List<Chart> charts,
            PassTable passTable,
            List<Figure> pictures,
            List<Figure> errorMaps) {}

    /** A row of the findings table; {@code tone} is a class of the style sheet. */
    record Entry(Pen pen, Wording.Line line, String tone) {}

    record Figure(String name, String detail, String png) {}

    record Settled(String name, Setup setup, String budget, String parameters) {}

    static String html(Provenance about, List<Findings> study, ResultsFolder folder) {
        List<Section> sections = new ArrayList<>();
        study.forEach(findings -> sections.add(section(sections.size() + 1, findings, folder)));
        List<Formula> metrics = about.metrics().entrySet().stream()
                .map(metric -> new Formula(metric.getKey(), metric.getValue()))
                .toList();
        List<String> devices = about.scenes().stream()
                .flatMap(scene -> scene.variants().stream())
                .map(variant -> variant.setup().backend() + ": " + variant.device())
                .distinct()
                .toList();
        String ramp = ErrorMap.RAMP.stream().map("#%06x"::formatted).collect(Collectors.joining(", "));
        return Mustache.compiler()
                .emptyStringIsFalse(true)
                .withLoader(name -> new StringReader(Resources.text(Page.class, name)))
                .compile(Resources.text(Page.class, "report.mustache"))
                .execute(new Page(about, metrics, metrics.getFirst().name(), devices, ramp, sections));
    }

    private static Section section(int number, Findings findings, ResultsFolder folder) {
        SceneRun scene = findings.scene();
        Provenance.ReferenceRun reference = scene.references().getFirst();
        List<Settled> setups = new ArrayList<>();
        setups.add(settled("reference", reference.setup(), reference.setup().steps(reference.spp())));
        scene.variants()
                .forEach(variant -> setups.add(settled(findings.name(variant), variant.setup(), variant.budget())));
        List<Group> groups = new ArrayList<>();
        findings.groups()
                .forEach(group -> groups.add(group("part-" + number + "-" + (groups.size() + 1), group, folder)));
        return new Section(
                scene,
                groups,
                Wording.reference(findings),
                Wording.warnings(findings),
                Numbers.duration(scene.compileSeconds()),
                setups);
    }

    private static Group group(String anchor, Findings group, ResultsFolder folder) {
        Provenance.ReferenceRun reference = group.scene().references().getFirst();
        List<Figure> pictures = new ArrayList<>();
        List<Figure> errorMaps = new ArrayList<>();
        pictures.add(new Figure(
                "reference",
                reference.setup().steps(reference.spp()),
                png(folder, reference.pictures().getLast().file())));
        for (VariantRun variant : group.variants()) {
            String label = group.label(variant);
            String steps = variant.setup().steps(variant.pictures().getLast().step());
            pictures.add(new Figure(
                    label, steps, png(folder, variant.pictures().getLast().file())));
        }
        return new Group(
                anchor,
                group.scene().name() + (group.group().isEmpty() ? "" : ": " + group.group()),
                group.rows().stream().map(row -> entry(group, row)).toList(),
                group.metrics().stream()
                        .flatMap(metric -> Chart.convergence(group, metric).stream())
                        .toList(),
                PassTable.of(group),
                pictures,
                errorMaps);
    }

    private static Entry entry(Findings findings, Findings.Row row) {
        Wording.Line line = Wording.line(row);
        return new Entry(Pen.of(findings, row.variant()), line, line.verdict().replace(' ', '-'));
    }

    private static Settled settled(String name, Setup setup, String budget) {
        return new Settled(name, setup, budget, Settings.text(setup.settings()));
    }

    private static String png(ResultsFolder folder, String name) {
        return Base64.getEncoder().encodeToString(folder.bytes(name.replace(".exr", ".png")));
    }
}
