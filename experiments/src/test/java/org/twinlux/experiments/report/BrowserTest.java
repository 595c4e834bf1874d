package org.twinlux.experiments.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.experiments.report.MadeUpStudy.Variant;
import org.twinlux.experiments.results.ResultsFolder;

/** Uses the page as a reader would. */
class BrowserTest {
    /** It stays after the test, and CI runs the notebooks on it. */
    private static final Path SAMPLE = Path.of("target/sample-results");

    private static Browser browser;

    @BeforeAll
    static void start(@TempDir Path profile) throws IOException {
        Report.publish(MadeUpStudy.sample(SAMPLE));
        browser = new Browser(profile);
        browser.open(SAMPLE.resolve("report.html").toAbsolutePath());
    }

    @AfterEach
    void nothingFailedOrWasFetched() {
        assertThat(browser.complaints).isEmpty();
    }

    @AfterAll
    static void stop() {
        if (browser != null) {
            browser.close();
        }
    }

    private static String button(String within, String text) {
        return "$$('%s button').find(button => button.textContent === '%s')".formatted(within, text);
    }

    private static String chart(String part) {
        return "echarts.getInstanceByDom($('%s .chart'))".formatted(part);
    }

    private static void awaitLines(String part, int count) {
        browser.await(chart(part) + "?.getOption().series.filter(own => own.type === 'line').length === " + count);
    }

    /** The first pixel has no noise. Colours are packed to within a step of sRGB. */
    private static void awaitFirstPixel(String canvas, int red) {
        browser.await(
                "Math.abs(%s?.getContext('2d').getImageData(0, 0, 1, 1).data[0] - %d) <= 1".formatted(canvas, red));
    }

    @Test
    void findingsComeFirstAndNamesStayText() {
        assertThat(browser.evaluate("$('section').textContent").asString())
                .contains("Findings", "has less error than", MadeUpStudy.HOSTILE)
                .doesNotContain("NaN", "Infinity");
        browser.hover("$('#part-1 .legend button')");
        assertThat(browser.evaluate("$('#part-1 .legend').textContent").asString())
                .contains(MadeUpStudy.HOSTILE);
        assertThat(browser.evaluate("$$('img').length").asInt()).isZero();
    }

    @Test
    void curvesSwitchTheirAxesHideAndTellTheirValues() {
        browser.hover("$('#part-1 .chart')");
        awaitLines("#part-1", 6);
        browser.click(button("#part-1 .controls", "psnr"));
        browser.click(button("#part-1 .controls", "steps"));
        assertThat(browser.evaluate("(o => o.yAxis[0].name + ' ' + o.xAxis[0].name)(%s.getOption())"
                                .formatted(chart("#part-1")))
                        .asString())
                .isEqualTo("psnr spp");
        browser.click(button("#part-1 .legend", "cache=true (cpu)"));
        awaitLines("#part-1", 5);
        browser.evaluate(("%s.dispatchAction({type: 'showTip', dataIndex: 2, "
                        + "seriesIndex: %<s.getOption().series.length - 1})")
                .formatted(chart("#part-1")));
        browser.await("$('#part-1 .chart').textContent.includes('after 4 spp')");
        assertThat(browser.evaluate("$('#part-1 .chart').textContent").asString())
                .contains(MadeUpStudy.HOSTILE);
    }

    @Test
    void theViewerFlipsExposesMapsAndZooms() {
        String stage = "$('#part-1 .stage canvas')";
        browser.hover("$('#part-1 .viewer')");
        browser.click(stage);
        awaitFirstPixel(stage, 188);
        browser.key("keyDown", "ArrowRight");
        awaitFirstPixel(stage, 211);
        browser.key("keyDown", "r");
        awaitFirstPixel(stage, 188);
        browser.key("keyUp", "r");
        awaitFirstPixel(stage, 211);

        browser.mouse(browser.hover(stage), Map.of("type", "mouseWheel", "deltaX", 0, "deltaY", -100));
        browser.await("$('#part-1 .readout').textContent.includes('--crop 4,2,22x12')");
        browser.evaluate("(input => (input.value = -1, input.oninput()))($('#part-1 [aria-label=exposure]'))");
        awaitFirstPixel(stage, 154);

        // An error of 0.15 / sqrt(0.26) lies 82% of the way up the ramp.
        browser.click(button("#part-1 .viewer", "error"));
        awaitFirstPixel(stage, 251);
    }

    @Test
    void sequencesPlaySideBySide() {
        browser.hover("$('#part-3 .viewer')");
        String last = "$$('#part-3 .tiles canvas').at(-1)";
        awaitFirstPixel(last, 99);
        browser.click(button("#part-3 .viewer", "play"));
        awaitFirstPixel(last, 165);
        browser.click(button("#part-3 .viewer", "play"));
        assertThat(browser.evaluate("new Set($$('#part-3 .tiles canvas').map(canvas =>"
                                + " canvas.getContext('2d').getImageData(0, 0, 1, 1).data[0])).size")
                        .asInt())
                .as("all show one frame")
                .isEqualTo(1);
        browser.click(button("#part-3 .panel", "flicker"));
        awaitLines("#part-3", 2);
    }

    /** 10 scenes of 25 variants and 8 seeds, with pictures of pure noise. It prints the figures of docs/reports.md. */
    @Test
    @Tag("long")
    void aStudyOf2000CellsOpens(@TempDir Path root, @TempDir Path profile) throws IOException {
        MadeUpStudy study = new MadeUpStudy(root, 320, 180, 8);
        List<Variant> grid = IntStream.range(0, 25)
                .mapToObj(i -> new Variant("", "a=" + i / 5 + " b=" + i % 5, "cpu", 1.0 / (1 + i), 0.002 * i, 0.01))
                .toList();
        IntStream.range(0, 10).forEach(scene -> study.scene("scene " + scene, grid));
        ResultsFolder folder = study.finish();
        Report.publish(folder);
        try (Browser fresh = new Browser(profile)) {
            long before = fresh.cpuMillis();
            fresh.open(folder.file("report.html"));
            System.out.printf(
                    "%d MB, loaded in %s ms, with %d ms of CPU time%n",
                    folder.bytes("report.html").length / 1_000_000,
                    fresh.evaluate("Math.round(performance.getEntriesByType('navigation')[0].loadEventStart)"),
                    fresh.cpuMillis() - before);
            fresh.hover("$('#part-10 .chart')");
            fresh.await("$$('#part-10 .panel:first-child .legend button').length === 25");
            assertThat(fresh.complaints).isEmpty();
        }
    }
}
