package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.study.Studies;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.StudyFile;

class StudyFileTest extends CommandTest {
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
        assertThat(parse("set: {sigma: 9}\nvary: {max-depth: [2, 10, 9]}")
                        .reference()
                        .settings())
                .containsEntry("max-depth", "10")
                .containsEntry("sigma", "0.1");
        assertThat(parse("vary: {max-depth: [-1, 9]}").reference().settings()).containsEntry("max-depth", "-1");
        assertThat(parse("reference: {set: {max-depth: 7}}").reference().settings())
                .containsEntry("max-depth", "7");
    }

    @Test
    void theReferenceIsOnTheCpuUnlessTheStudyIsNot() throws IOException {
        assertThat(parse("backend: [gpu, cpu]").reference().method()).isSameAs(cpu);
        assertThat(parse("backend: gpu").reference().method()).isSameAs(gpu);
        assertThat(parse("backend: gpu\nreference: {backend: cpu}").reference().method())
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
        assertThat(gpu.calls).isEmpty();
    }

    @Test
    void shippedStudiesSuitTheInstalledMethods() {
        methods = Methods.installed();
        for (String name : Studies.SHIPPED) {
            assertThat(twinlux("run", name, "--dry-run", "-o", results())
                            .succeeded()
                            .out())
                    .contains("timed runs");
        }
        twinlux("run", "tuor").failed(2, "'tour'");
    }
}
