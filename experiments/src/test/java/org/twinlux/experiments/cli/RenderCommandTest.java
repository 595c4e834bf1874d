package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ForkJoinPool;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.experiments.FakeMethod;

class RenderCommandTest extends CommandTest {
    private Outcome render(String output, String options) {
        List<Object> arguments = new ArrayList<>(List.of("render", "furnace", "-o", folder.resolve(output)));
        arguments.addAll(List.of((options.contains("--size") ? options : "--size 16x12 " + options).split(" +")));
        return twinlux(arguments.toArray());
    }

    @Test
    void optionsReachTheMethod() {
        Outcome outcome = render(
                        "new/a.pfm",
                        "--backend gpu --spp 100 --seed 7 --max-depth -1 --filter tent --threads 3 --set bias=0.25")
                .succeeded();

        FakeMethod.Call call = gpu.calls.getFirst();
        assertThat(call.job().film()).isEqualTo(new Film(16, 12, Filter.named("tent")));
        assertThat(call.job().threads()).isEqualTo(3);
        assertThat(call.seed().key()).isEqualTo(7);
        assertThat(cpu.calls).isEmpty();
        assertThat(ImageFiles.read(folder.resolve("new/a.pfm")).color().mean().x())
                .isCloseTo(0.75f, within(0.003f));
        assertThat(outcome.out()).contains("100 spp in 1.00 s, 100 M rays/s on fake GPU");
        assertThat(outcome.err()).isEmpty();
    }

    @Test
    void depthAndSamplesDefaultToTheScenes() {
        assertThat(render("a.png", "").succeeded().out()).contains("64 spp");
        assertThat(cpu.calls.getFirst().knobs().maxDepth()).isEqualTo(4);
    }

    @Test
    void onlyExrPaysForLayers() {
        render("a.png", "--spp 1").succeeded();
        render("a.exr", "--spp 1").succeeded();
        assertThat(cpu.calls).extracting(call -> call.job().allLayers()).containsExactly(false, true);
        assertThat(ImageFiles.read(folder.resolve("a.exr")).named()).containsKey("albedo");
    }

    @Test
    void aTimeEndsWithTheStepThatCrossesIt() {
        assertThat(render("a.pfm", "--time 995ms").succeeded().out()).contains("100 spp");
    }

    @Test
    void theBarIsDrawnOnATerminal() {
        interactive = true;
        assertThat(render("a.pfm", "--spp 9").succeeded().err()).contains("100%", " left");
    }

    @Test
    void nonFiniteSamplesAreNamed() {
        assertThat(render("a.pfm", "--spp 2 --set broken=true").succeeded().err())
                .contains("2 samples were NaN", "pixel (3, 4) sample 0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            a.jpg | --spp 1                            | .exr
            a.pfm | --spp 0                            | at least 1
            a.pfm | --spp 1 --time 1s                  | not both
            a.pfm | --time 10                          | 10s
            a.pfm | --size 0x4                         | positive
            a.pfm | --size 64                          | 640x360
            a.pfm | --seed -1                          | a seed lies between
            a.pfm | --threads 0                        | --threads
            a.pfm | --filter gauss                     | 'gaussian'
            a.pfm | --backend gpus                     | 'gpu'
            a.pfm | --method pth                       | 'path'
            a.pfm | --method other --backend gpu       | no gpu backend
            a.pfm | --set sigm=1                       | 'sigma'
            a.pfm | --max-depth 2 --set max-depth=3    | not both
            a.pfm | --sp 3                             | --spp
            """)
    void badUsageStopsBeforeRendering(String output, String options, String complaint) {
        render(output, options).failed(2, complaint);
        assertThat(cpu.calls).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anImpossibleFolderStopsBeforeRendering() throws IOException {
        Path file = Files.writeString(folder.resolve("file"), "mine");
        render("file/deeper/a.pfm", "").failed(2, "not a folder");
        assertThat(cpu.calls).isEmpty();
        assertThat(file).hasContent("mine");
    }

    @Test
    void failuresKeepTheirStatusThroughPools() {
        failInPool(() -> {
            throw new InputException("bad texel");
        });
        render("a.pfm", "").failed(2, "twinlux: bad texel");
        failInPool(() -> {
            throw new MachineException("device lost");
        });
        render("a.pfm", "").failed(3, "twinlux: device lost");
        failInPool(() -> {
            throw new OutOfMemoryError();
        });
        render("a.pfm", "").failed(3, "out of memory");
        cpu.beforeAdvance = () -> {
            throw new OutOfMemoryError();
        };
        render("a.pfm", "").failed(3, "out of memory");
    }

    @Test
    void aDefectIsNoVerdict() {
        cpu.beforeAdvance = () -> {
            throw new IllegalStateException("oops");
        };
        Outcome outcome = render("a.pfm", "");
        assertThat(outcome.status()).isEqualTo(70);
        assertThat(outcome.err()).contains("internal error", "oops");
    }

    private void failInPool(Runnable failing) {
        cpu.beforeAdvance = () -> CompletableFuture.runAsync(
                        () -> ForkJoinPool.commonPool().submit(failing).join())
                .join();
    }
}
