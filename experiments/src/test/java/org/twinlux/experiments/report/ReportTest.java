package org.twinlux.experiments.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.report.MadeUpStudy.Variant;
import org.twinlux.experiments.results.ResultsFolder;
import tools.jackson.dataformat.csv.CsvMapper;
import tools.jackson.dataformat.csv.CsvSchema;

class ReportTest {
    private static ResultsFolder sample;
    private static String words;

    @BeforeAll
    static void publish(@TempDir Path root) {
        sample = MadeUpStudy.sample(root);
        words = Report.publish(sample);
    }

    /** The rows that have all these values somewhere. */
    private static List<Map<String, String>> rows(ResultsFolder folder, String table, String... values) {
        return new CsvMapper()
                        .readerForMapOf(String.class)
                        .with(CsvSchema.emptySchema().withHeader())
                        .<Map<String, String>>readValues(folder.file(table + ".csv"))
                        .readAll()
                        .stream()
                        .filter(row -> row.values().containsAll(List.of(values)))
                        .toList();
    }

    private static double number(String column, String table, String... values) {
        List<Map<String, String>> rows = rows(sample, table, values);
        assertThat(rows).hasSize(1);
        return Double.parseDouble(rows.getFirst().get(column));
    }

    private static ResultsFolder pair(Path root) {
        return new MadeUpStudy(root, 16, 12, 3)
                .scene(
                        "box",
                        List.of(new Variant("", "a=1", "cpu", 1, 0, 0.01), new Variant("", "a=2", "cpu", 1, 0, 0.04)))
                .finish();
    }

    /** 1 / n = 0.1 / n + 0.09 after 10 steps. */
    @Test
    void aBiasedVariantLeadsUntilTheCurvesCross() {
        assertThat(number("seconds", "crossings", "twins: cache=true", "twins: cache=false", "cpu"))
                .isCloseTo(0.1, withinPercentage(3));
        assertThat(number("seconds", "time-to-error", "twins: cache=false", "cpu", "0.02"))
                .isCloseTo(0.5, withinPercentage(2));
        assertThat(rows(sample, "time-to-error", "twins: cache=true", "cpu", "0.02")
                        .getFirst())
                .containsEntry("seconds", "");
        assertThat(number("slope", "summary", "twins: cache=true", "cpu", "relmse"))
                .isCloseTo(0, within(0.1));
        assertThat(words)
                .contains(
                        "'cache=true (cpu)' has less error than 'cache=false (cpu)' until ",
                        "Bias, not noise, makes up 98% of the squared pixel error of 'cache=true (cpu)' at the end.",
                        "No significant difference from the baseline, 'cache=false (gpu)': '=1+1");
    }

    @Test
    void aGridsFactorsAreFoundInItsSettings() {
        assertThat(number("factor", "effects", "relmse", "sobol=true")).isCloseTo(0.2, withinPercentage(3));
        assertThat(number("factor", "effects", "relmse", "radius=4")).isCloseTo(0.25, withinPercentage(3));
        assertThat(number("factor", "effects", "seconds-per-step", "sobol=true"))
                .isCloseTo(2, withinPercentage(2));
        assertThat(words).contains("matters most is 'sobol'", "No two factors interact significantly.");
        assertThat(sample.file("figures/2-box-grid.bias-and-variance-against-radius.svg"))
                .exists();
    }

    @Test
    void movingImagesAreComparedOverTheSameFrames() {
        assertThat(number("value", "summary", "moving: denoiser=none", "relmse"))
                .isCloseTo(0.2 * 1.375, withinPercentage(1));
        assertThat(number("error_ratio", "summary", "moving: denoiser=none", "flicker"))
                .isCloseTo(0.05, withinPercentage(2));
        assertThat(number("value", "summary", "moving: denoiser=none", "energy-lost"))
                .isCloseTo(-0.15, withinPercentage(1));
        assertThat(rows(sample, "summary", "moving: denoiser=none", "relmse").getFirst())
                .containsEntry("speedup", "")
                .containsEntry("verdict", "more error");
        assertThat(words).contains("'denoiser=svgf' has the least flicker", "ms a frame against", "never");
    }

    /** The second is as good at equal time, and the third takes longer for one step than the others for all. */
    @Test
    void whatTimeLeavesOpenIsSaid(@TempDir Path root) {
        List<Variant> variants = List.of(
                new Variant("", "a=x", "cpu", 1, 0, 0.01),
                new Variant("", "a=y", "cpu", 0.5, 0, 0.02),
                new Variant("", "a=z", "cpu", 0.01, 0, 1));
        assertThat(Report.publish(
                        new MadeUpStudy(root, 16, 12, 6).scene("box", variants).finish()))
                .contains("no variant clearly leads", "before the first step of 'a=z'", "undecided")
                .containsPattern("After equally many steps.*'a=y' \\((1.9|2.0)\\dx less\\)")
                .doesNotContain("over 0.");
        assertThat(root.resolve("report.html")).content().contains("crops at unequal times");
    }

    @Test
    void costsAndParityAreTabulated() {
        assertThat(number("rays_per_step", "rays", "twins: cache=true", "gpu", "shadow"))
                .isEqualTo(2500);
        assertThat(rows(sample, "parity", "twins: cache=true", "gpu"))
                .hasSize(16 * 9)
                .allMatch(row -> row.get("against").equals("cpu"));
        assertThat(rows(sample, "parity", "twins: cache=true", "reference").stream()
                        .mapToDouble(row -> Double.parseDouble(row.get("difference")))
                        .average()
                        .orElseThrow())
                .isCloseTo(0.15 / 0.575, withinPercentage(2));
    }

    @Test
    void namesStayTextInEveryFormat() throws Exception {
        assertThat(rows(sample, "settings", "'" + MadeUpStudy.HOSTILE)).hasSize(2);
        assertThat(sample.file("figures/1-box-twins.findings-1-cpu.tex"))
                .content()
                .contains(
                        "\\textless{}/script\\textgreater{}",
                        "\\{\\{x\\}\\} \\$a\\_b\\textbackslash{}c\\% \\texttt{\\char34}q",
                        "{[}é{]}");
        try (Stream<Path> files = Files.list(sample.file("figures"))) {
            for (Path svg :
                    files.filter(file -> file.toString().endsWith(".svg")).toList()) {
                String text = DocumentBuilderFactory.newInstance()
                        .newDocumentBuilder()
                        .parse(svg.toFile())
                        .getDocumentElement()
                        .getTextContent();
                assertThat(text.contains("</script>"))
                        .as("%s", svg)
                        .isEqualTo(svg.toString().contains("twins."));
                assertThat(Files.readString(svg).replaceAll("base64,[^\"]*", ""))
                        .doesNotContain("NaN", "Infinity");
            }
        }
    }

    @Test
    void latexSetsNumbersAsMathematics() {
        Sheet sheet = new Sheet.Builder<>(List.of("1.5e-4", "-2.00x"))
                .column("a_b", text -> Field.number(text, "1 to 2"))
                .titled("", "");
        assertThat(Latex.table(sheet))
                .contains(
                        "{r}",
                        "a\\_b \\\\",
                        "1.5${}\\cdot10^{-4}$\\twinluxnote{1 to 2}",
                        "$-$2.00\\ensuremath{\\times}");
    }

    @Test
    void latexSpellsOutGreekLettersAndSigns() {
        Sheet sheet =
                new Sheet.Builder<>(List.of("α≤λ, Δé")).column("", Field::words).titled("", "");
        assertThat(Latex.table(sheet))
                .contains("\\ensuremath{\\alpha}\\ensuremath{\\leq}\\ensuremath{\\lambda}, \\ensuremath{\\Delta}é");
    }

    @Test
    void theReaderChoosesMetricBaselineAndCrops(@TempDir Path root) {
        ResultsFolder folder = pair(root);
        Report.publish(folder);
        assertThat(folder.file("figures/1-box.crop-2.1-a-1.png")).exists();
        String text = Report.publish(
                folder, new Report.Options(new Analysis.Focus("flip", "a=2"), List.of(Window.parse("0,0,4x2")), -1));
        assertThat(text).contains("has the least flip", "Faster than the baseline, 'a=2'");
        assertThat(folder.file("figures/1-box.crop-2.1-a-1.png")).doesNotExist();
        Image crop = ImageFiles.read(folder.file("figures/1-box.crop-1.3-reference.png"))
                .color();
        assertThat(crop.width()).isEqualTo(2 * crop.height());
        assertThat(crop.mean().x()).isCloseTo(0.25f, within(0.003f));
    }

    @Test
    void badChoicesAndEditedFiguresLoseNothing(@TempDir Path root) throws IOException {
        ResultsFolder folder = pair(root);
        Map.of(
                        new Report.Options(new Analysis.Focus("flop", null), List.of(), 0), "'flip'",
                        new Report.Options(new Analysis.Focus(null, "a=3"), List.of(), 0), "unknown variant",
                        new Report.Options(Analysis.Focus.DEFAULT, List.of(Window.parse("9,0,8x8")), 0), "16x12")
                .forEach((options, complaint) -> assertThatThrownBy(() -> Report.publish(folder, options))
                        .isInstanceOf(InputException.class)
                        .hasMessageContaining(complaint));
        assertThatThrownBy(() -> Window.parse("1,2,0x4")).isInstanceOf(InputException.class);
        Report.publish(folder);
        Path edited = Files.writeString(folder.file("figures/1-box.crops.svg"), "mine");
        assertThatThrownBy(() -> Report.publish(folder)).hasMessageContaining("1-box.crops.svg");
        assertThat(edited).hasContent("mine");
    }

    @Test
    void cropsGoWhereTheErrorIs() {
        Image map = Image.black(32, 16, 1);
        map.values()[13 * 32 + 29] = 2;
        map.values()[0] = 1;
        assertThat(Window.heaviest(map)).extracting(Window::toString).containsExactly("26,10,4x4", "0,0,4x4");
    }
}
