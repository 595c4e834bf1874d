package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.FakeMethod;
import org.twinlux.experiments.render.Methods;

class GoldenCommandTest extends CommandTest {
    private static final String SCENE = """
            version: 1
            camera: {fov: 40}
            film: {width: 16, height: 8}
            lights: [{type: constant, radiance: 1}]
            """;

    private Path goldens;
    private Path scene;
    private Path image;

    @BeforeEach
    void storeOneGolden() throws IOException {
        methods = new Methods(List.of(cpu, gpu));
        Path project = Files.createDirectory(folder.resolve("project"));
        goldens = project.resolve("goldens");
        scene = Files.writeString(project.resolve("sky.yaml"), SCENE);
        image = goldens.resolve("sky-yaml.path.exr");
        update(scene, "--spp", 64, "--replicates", 64).succeeded();
    }

    private Outcome golden(List<Object> first, Object... rest) {
        List<Object> all = new ArrayList<>(first);
        all.addAll(List.of(rest));
        return twinlux(all.toArray());
    }

    private Outcome update(Object... arguments) {
        return golden(List.of("golden", "update", "--dir", goldens), arguments);
    }

    private Outcome check(Object... arguments) {
        return golden(List.of("golden", "check", "--dir", goldens, "-o", results()), arguments);
    }

    private static void fails(Outcome outcome, String... words) {
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isEqualTo(1);
        assertThat(outcome.out()).contains(words);
    }

    @Test
    void aGoldenHoldsTheVarianceOfItsMeanFromReferenceStreams() {
        assertThat(ImageFiles.read(image).layer("mean-variance").mean().x() * 64 * 64)
                .isCloseTo(0.01f, within(0.001f));
        assertThat(cpu.referenceSteps()).isEqualTo(64 * 64);
        assertThat(check().succeeded().out()).contains("cpu against golden", "gpu against golden");
        assertThat(cpu.referenceSteps()).isEqualTo(64 * 64);
    }

    @Test
    void anotherSeedOrNoiseLevelPassesAndAFolderCanMove() throws IOException {
        goldens = Files.move(goldens.getParent(), folder.resolve("moved")).resolve("goldens");
        check("--seed", 7, "--set", "sigma=0.05").succeeded();
    }

    @Test
    void aBiasIsLaidOnTheTwinThatHasIt() {
        gpu.gain = 1.01;
        fails(check(), "pass: ../sky.yaml, path: cpu", "fail: ../sky.yaml, path: gpu");
        assertThat(results().resolve("failures.html")).content().contains(">new <", ">golden <", ">difference <");
        gpu.gain = 1;
        cpu.gain = 1.01;
        fails(check(), "fail: ../sky.yaml, path: cpu", "pass: ../sky.yaml, path: gpu");
    }

    @Test
    void aChangedSceneFilmOrDepthIsStaleUntilUpdated() throws IOException {
        fails(check("--max-depth", 2), "stale: max-depth was -1 and is 2");
        Files.writeString(scene, SCENE.replace("width: 16", "width: 12"));
        fails(check(), "stale: film was 16x8");
        Files.writeString(scene, SCENE.replace("radiance: 1", "radiance: 1.01"));
        fails(check(), "stale: the scene's contents have changed");
        assertThat(update().succeeded().out()).contains("64 replicates of 64 spp");
        check().succeeded();
        Files.writeString(scene, "# A comment changes nothing.\n" + Files.readString(scene));
        check().succeeded();
    }

    @Test
    void everySettingOfABiasedMethodCanMakeItStale() {
        update("--set", "bias=0.1").succeeded();
        check().succeeded();
        fails(check("--set", "sigma=0.05"), "sigma was 0.1 and is 0.05");
    }

    @Test
    void aParameterThatIsNewOrGoneLeavesTheVerdictToTheImage() throws IOException {
        update("--set", "bias=0.1").succeeded();
        Path manifest = goldens.resolve("goldens.json");
        assertThat(manifest).content().contains("\"sigma\"");
        Files.writeString(manifest, Files.readString(manifest).replace("\"sigma\"", "\"former\""));
        check().succeeded();
        cpu.gain = 1.01;
        fails(check(), "fail: ../sky.yaml, path: cpu");
    }

    @Test
    void aNamedSceneMeansTheGoldensThatItHas() {
        methods = new Methods(List.of(cpu, gpu, new FakeMethod("other", Backend.CPU)));
        assertThat(check(scene).succeeded().out()).doesNotContain("other");
        assertThat(update(scene).succeeded().out()).hasLineCount(1);
        update(scene, "--method", "other", "--spp", 1, "--replicates", 16).succeeded();
        assertThat(update(scene).succeeded().out()).hasLineCount(2);
    }

    @Test
    void aMissingGoldenFails() throws IOException {
        fails(check("floor"), "the golden is missing");
        Files.delete(image);
        fails(check(), "sky-yaml.path.exr is missing");
        Files.delete(goldens.resolve("goldens.json"));
        check().failed(1, "there are no goldens");
    }

    @Test
    void aFolderOfTheBuiltInScenesMustCoverEveryMethod() {
        goldens = folder.resolve("all");
        assertThat(update("--size", "4x4", "--spp", 1, "--replicates", 16, "--set", "sigma=0")
                        .succeeded()
                        .out())
                .hasLineCount(Scenes.suite().size());
        check().succeeded();
        methods = new Methods(List.of(cpu, gpu, new FakeMethod("new", Backend.CPU)));
        fails(check(), "fail: room, new: cpu", "the golden is missing");
    }

    @Test
    void noGpuIsNoPassUnlessTheCpuIsAskedFor() {
        gpu.devices = List.of();
        Outcome outcome = check();
        outcome.failed(3, "Vulkan");
        assertThat(outcome.out()).isEmpty();
        check("--backend", "cpu").succeeded();
    }

    @Test
    void updateReplacesOnlyItsOwnFiles() throws IOException {
        Path theirs = Files.writeString(goldens.resolve("floor.path.exr"), "mine");
        update("floor").failed(2, "floor.path.exr", "left alone");
        assertThat(theirs).hasContent("mine");
        Files.writeString(image, "edited");
        fails(check(), "is not the file that goldens.json lists");
        update().failed(2, "left alone");
        assertThat(image).hasContent("edited");
        Path manifest = Files.writeString(goldens.resolve("goldens.json"), "{\"format\": 2}");
        update().failed(2, "format 1");
        assertThat(manifest).hasContent("{\"format\": 2}");
    }

    @Test
    void aFailedUpdateKeepsTheOldGolden() throws IOException {
        byte[] before = Files.readAllBytes(image);
        update("--set", "broken=true").failed(1, "NaN or infinite");
        update("--set", "sigm=1").failed(2, "nearest is 'sigma'");
        assertThat(image).hasBinaryContent(before);
        check().succeeded();
    }

    @Test
    void scenesWithLikeNamesGetFilesOfTheirOwn() throws IOException {
        Path alike = Files.writeString(scene.resolveSibling("SKY_.yaml"), SCENE.replace("40", "50"));
        assertThat(update(alike, "--spp", 64, "--replicates", 64).succeeded().out())
                .contains("sky-yaml.path.2.exr");
        assertThat(check().succeeded().out()).contains("4 pass");
    }
}
