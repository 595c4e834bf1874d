package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.ResultsFolder;

/** Moving images of the real methods. */
class StudySequenceTest extends CommandTest {
    private static final String SLIDE = "scenes: svgf-slide\nsize: 32x18\nmethod: realtime\nseeds: 1\nwarm-up: false\n";

    StudySequenceTest() {
        methods = Methods.installed();
    }

    private Cell cell(int variant) {
        return new ResultsFolder(results())
                .cell(provenance()
                        .scenes()
                        .getFirst()
                        .variants()
                        .get(variant)
                        .cells()
                        .getFirst());
    }

    private static double at(Cell cell, int frame, String name) {
        return cell.checkpoints().stream()
                .filter(at -> at.step() == frame + 1)
                .findFirst()
                .orElseThrow()
                .values()
                .getOrDefault(name, Double.NaN);
    }

    /** The camera slides past a box on a glossy floor, and in frame 32 the light goes off. */
    @Test
    void lagAndFlickerAreThoseOfTheTemporalBlend() throws IOException {
        study(SLIDE + """
                budget: {frames: 48}
                frames: {scored: [15, 16, 31..last], kept: [16, last]}
                reference: {spp: 48}
                vary: {denoiser: [none, svgf]}""").succeeded();
        Cell raw = cell(0);
        Cell svgf = cell(1);
        assertThat(raw.checkpoints()).hasSize(19);
        assertThat(raw.cost().raysByClass()).containsKey("primary");
        assertThat(svgf.cost().secondsByPass())
                .hasSizeGreaterThan(raw.cost().secondsByPass().size());

        assertThat(raw.totals()).containsEntry("frames-to-follow", 1.0);
        assertThat(at(raw, 16, "energy-lost")).isCloseTo(0, within(0.05));
        assertThat(at(raw, 16, "flicker"))
                .as("the variances of two independent frames add")
                .isCloseTo(at(raw, 15, "relmse") + at(raw, 16, "relmse"), withinPercentage(20));
        assertThat(at(raw, 15, "flicker")).as("frame 14 is not scored").isNaN();
        assertThat(at(raw, 31, "light-residual")).isNaN();

        for (int frames = 1; frames <= 16; frames++) {
            assertThat(at(svgf, 31 + frames, "light-residual")).isCloseTo(Math.pow(0.8, frames), withinPercentage(10));
        }
        assertThat(svgf.totals().get("frames-to-follow")).isBetween(13.0, 14.0);
        assertThat(at(svgf, 16, "flicker")).isLessThan(at(raw, 16, "flicker") / 4);

        assertThat(at(svgf, 16, "disocclusion")).isPositive().isLessThan(at(raw, 16, "disocclusion"));
        assertThat(at(svgf, 40, "disocclusion")).as("the camera has stopped").isNaN();
        assertThat(reference().filter()).isEqualTo("point");
        assertThat(reference().pictures()).extracting(Provenance.Picture::step).containsExactly(17, 48);
        try (Stream<Path> images = Files.list(folder.resolve("cache/references-" + Provenance.FORMAT))) {
            assertThat(images)
                    .as("frames 15, 16 and 31, and one for all the dark ones")
                    .hasSize(4);
        }
    }

    @Test
    void aStillCameraGivesZeroMotionWhileTheLightChanges() {
        Scene scene = Scenes.load("svgf-slide", Path.of(""), Map.of());
        Job job = Job.of(CompiledScene.of(scene), new Film(16, 9, new Filter.Point()), Seed.of(1));
        try (Run run = Renderer.of(
                        methods.find("realtime", Backend.CPU), Map.of("denoiser", "none", "max-depth", "1"), scene)
                .start(job.withAllLayers())) {
            run.advance(32);
            assertThat(run.layers().layer("motion").get(8, 6, 0)).isNotZero();
            run.advance(1);
            float[] motion = run.layers().layer("motion").values();
            assertThat(IntStream.range(0, motion.length)).allMatch(i -> motion[i] == 0);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            budget: {time: 1s}                          | at the same frame
            frames: {scored: 96}                        | from 0 to 95
            frames: {scored: 3-9}                       | frames such as
            frames: {scored: [3..9/2], kept: 4}         | frame 4 is kept
            frames: {keep: 4}                           | kept
            variants: {a: {}, b: {method: path}}        | a group of its own
            """)
    void mistakesAreNamed(String line, String complaint) throws IOException {
        study(SLIDE + line).failed(2, "study.yaml:", complaint);
    }
}
