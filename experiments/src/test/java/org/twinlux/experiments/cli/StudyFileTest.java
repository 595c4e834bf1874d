package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.study.Studies;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.StudyFile;

class StudyFileTest extends CommandTest {
    private Renderer<?> referenceOf(String lines) throws IOException {
        return parse(lines).standards().getFirst().renderer();
    }

    private Study.Subject parse(String lines) throws IOException {
        study(lines, "--dry-run").succeeded();
        return StudyFile.read(folder.resolve("study.yaml").toString(), methods, null)
                .scenes()
                .getFirst();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            seed: 3                                          | 2 | 'seeds'
            seeds: 0                                         | 2 | from 1
            version: 2                                       | 2 | version 1
            scenes: [floor, rom]                             | 2 | 'room'
            scenes: [floor, floor]                           | 2 | listed twice
            scenes: []                                       | 2 | at least one
            size: big                                        | 2 | 640x360
            filter: tnt                                      | 2 | 'tent'
            method: pth                                      | 2 | 'path'
            backend: [cpu, cuda]                             | 2 | unknown backend
            method: other;backend: [cpu, gpu]                | 2 | no gpu backend
            set:;  bias: 1;  sigm: 2                         | 4 | 'sigma'
            vary:;  sigma:;    - 1;    - -1                  | 5 | not '-1'
            vary: {sigma: []}                                | 2 | at least one
            ablate: [sigma]                                  | 2 | 'clever'
            ablate: [broken]                                 | 2 | already off
            variants: [a, b]                                 | 2 | names with settings
            variants:;  a: {};  a: {}                        | 4 | already given
            variants: {a: {sigma: 1}};vary: {sigma: [1, 2]}  | 2 | under 'vary' too
            budget: {spp: 4, time: 1s}                       | 2 | not both
            budget: {time: 5}                                | 2 | 10s
            budget: {samples: 5}                             | 2 | spp, passes, frames
            budget: {}                                       | 2 | a budget such as
            reference: {spp: 4}                              | 2 | from 8
            reference: {set: {bias: 1}}                      | 2 | would bias
            reference: {max-sp: 64}                          | 2 | 'max-spp'
            reference: {method: othr}                        | 2 | 'other'
            reference: {set: {method: other}}                | 2 | beside 'set'
            reference: {set: {fading: 1}}                    | 2 | how its bias falls
            reference: {set: {fading: 1}, spp: 32}           | 2 | from 64
            budget: {spp: 4, frames: 4}                      | 2 | not both
            groups: [a]                                      | 2 | names with variants
            groups: {a: {}};vary: {sigma: [1, 2]}            | 3 | not both
            groups:;  a:;    budgt: {spp: 4}                 | 4 | 'budget'
            groups:;  a:;    scenes: flor;scenes: floor                 | 4 | 'floor'
            scenes: [floor, room];groups: {a: {scenes: room}} | 2 | no group renders 'floor'
            metrics: [relmse, flop]                          | 2 | 'flip'
            frames: {scored: all}                            | 2 | steps are frames
            metrics: [relmse, texels/mae]                    | 2 | no method of this study
            metrics: [texels/ssim]                           | 2 | cannot score a layer
            bias-variance: curv                              | 2 | 'curve'
            plugins: [none.jar]                              | 2 | no plug-in
            size: 8x8;metrics: [ssim]                        | 3 | 11 pixels
            """)
    void mistakesAreLocatedBeforeAnyRendering(String lines, int line, String complaint) throws IOException {
        cpu.knowsItsBias = false;
        study("# a study\n" + lines.replace(';', '\n')).failed(2, "study.yaml:" + line + ": ", complaint);
        assertThat(cpu.calls).isEmpty();
        assertThat(results()).doesNotExist();
    }

    @Test
    void aMissingGpuIsNotReplaced() throws IOException {
        gpu.devices = List.of();
        study("backend: [cpu, gpu]").failed(3, "gpu");
        study("reference: {backend: gpu}").failed(3, "gpu");
        assertThat(cpu.calls).isEmpty();
    }

    @Test
    void variantsGridsAndAblationsMultiply() throws IOException {
        List<Study.Variant> variants = parse("""
                set: {cost: 2, bias: 1}
                variants: {a: {bias: 3}, b: {method: other}}
                vary: {sigma: [1, 2]}
                ablate: [clever]""").variants();
        assertThat(variants)
                .hasSize(8)
                .extracting(Study.Variant::name)
                .startsWith("a sigma=1", "a sigma=1 clever=false", "a sigma=2");
        assertThat(variants.getFirst().renderer().settings())
                .containsEntry("bias", "3")
                .containsEntry("cost", "2");
        assertThat(variants.getLast().renderer().method()).isSameAs(other);
        assertThat(variants.getLast().renderer().settings())
                .containsEntry("bias", "1")
                .containsEntry("clever", "false");
    }

    @Test
    void theReferenceHasDefaultSwitchesAndTheDeepestDepth() throws IOException {
        assertThat(referenceOf("set: {sigma: 9}\nvary: {max-depth: [2, 10, 9]}").settings())
                .containsEntry("max-depth", "10")
                .containsEntry("sigma", "0.1");
        assertThat(referenceOf("vary: {max-depth: [-1, 9]}").settings()).containsEntry("max-depth", "-1");
        assertThat(referenceOf("reference: {set: {max-depth: 7}}").settings()).containsEntry("max-depth", "7");
    }

    @Test
    void theReferenceIsOnTheCpuUnlessTheStudyIsNot() throws IOException {
        assertThat(referenceOf("backend: [gpu, cpu]").method()).isSameAs(cpu);
        assertThat(referenceOf("backend: gpu").method()).isSameAs(gpu);
        assertThat(referenceOf("backend: gpu\nreference: {backend: cpu}").method())
                .isSameAs(cpu);
    }

    @Test
    void aDryRunWritesNothing() throws IOException {
        assertThat(study("\uFEFFvary: {sigma: [1, 2]}\r\nseeds: 3\r", "--dry-run", "--backend", "gpu")
                        .succeeded()
                        .out())
                .contains("sigma=2", "fake GPU", "6 timed runs")
                .doesNotContain("fake CPU");
        assertThat(folder).isDirectoryNotContaining(file -> !file.endsWith("study.yaml"));
    }

    /** The fake takes 10 ms for a step. */
    @Test
    void aDryRunEstimatesWhatIsLeft() throws IOException {
        String lines = "size: 100x100\nwarm-up: false\nbudget: {spp: 4}\nreference: {spp: %d}\nseeds: %d";
        assertThat(study(lines.formatted(16, 3), "--dry-run").succeeded().out())
                .contains("seeds 1..3", "3 timed runs", "about 320 ms");
        study(lines.formatted(16, 3)).succeeded();
        assertThat(study(lines.formatted(16, 5), "--dry-run").succeeded().out())
                .contains("seeds 4..5", "cached", "about 80.0 ms", "0.240 MB of disk");
        assertThat(study(lines.formatted(40, 3), "--dry-run").succeeded().out())
                .contains("seeds 1..3", "1 image", "about 360 ms");
    }

    @Test
    void shippedStudiesSuitTheInstalledMethods() {
        methods = Methods.installed();
        for (String name : Studies.SHIPPED) {
            assertThat(StudyFile.read(name, methods, null).scenes()).isNotEmpty();
        }
        twinlux("run", "tuor").failed(2, "'tour'");
    }

    @Test
    void rouletteCanBeAblatedAtTheScenesOwnDepth() throws IOException {
        methods = Methods.installed();
        Path file = Files.writeString(folder.resolve("study.yaml"), "scenes: plates\nablate: [roulette]");
        assertThat(StudyFile.read(file.toString(), methods, null)
                        .scenes()
                        .getFirst()
                        .variants())
                .extracting(Study.Variant::name)
                .containsExactly("path", "roulette=false");
    }
}
