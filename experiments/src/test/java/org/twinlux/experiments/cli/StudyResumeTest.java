package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.twinlux.core.MachineException;

class StudyResumeTest extends CommandTest {
    private static final String SMALL = "seeds: 2\nbudget: {spp: 8}\n";

    private List<Double> sigmasTimed() {
        return cpu.calls.stream()
                .filter(call -> call.seed().key() > 0)
                .map(call -> call.knobs().sigma())
                .distinct()
                .toList();
    }

    private void again(String lines) throws IOException {
        cpu.calls.clear();
        study(lines).succeeded();
    }

    @Test
    void onlyWhatChangedIsRenderedAgain() throws IOException {
        again(SMALL + "variants: {a: {}}");
        again(SMALL + "variants: {renamed: {}}");
        assertThat(cpu.calls).isEmpty();
        again(SMALL + "variants: {renamed: {}, worse: {sigma: 0.3}}");
        assertThat(sigmasTimed()).containsExactly(0.3);
        assertThat(cpu.referenceSteps()).isZero();

        cpu.devices = List.of("another processor");
        again(SMALL);
        assertThat(sigmasTimed()).containsExactly(0.1);
        for (String edit : List.of("filter: tent", "size: 12x16", "set: {max-depth: 3}")) {
            again(SMALL + edit);
            assertThat(sigmasTimed()).as(edit).containsExactly(0.1);
            assertThat(cpu.referenceSteps()).as(edit).isPositive();
        }
    }

    @Test
    void anEditedSceneNeverMeetsAStaleReference() throws IOException {
        String scene = "version: 1\ncamera: {fov: 40}\nshapes: [{type: sphere, radius: %d, radiance: 1}]";
        Files.writeString(folder.resolve("ball.yaml"), scene.formatted(1));
        again(SMALL + "scenes: ball.yaml");
        Files.writeString(folder.resolve("ball.yaml"), scene.formatted(2));
        again(SMALL + "scenes: ball.yaml");
        assertThat(cpu.referenceSteps()).isPositive();
        assertThat(sigmasTimed()).isNotEmpty();
    }

    @Test
    void aReferenceIsExtendedAndEqualsOneRenderedAtOnce() throws IOException {
        again(SMALL + "reference: {spp: 64}");
        again(SMALL + "reference: {spp: 200}");
        assertThat(cpu.referenceSteps()).isEqualTo(200 - 64);
        assertThat(sigmasTimed()).isNotEmpty();
        double extended = reference().floors().get("relmse").noise();

        Files.move(folder.resolve("cache"), folder.resolve("old cache"));
        again(SMALL + "reference: {spp: 200}");
        assertThat(cpu.referenceSteps()).isEqualTo(200);
        assertThat(reference().floors().get("relmse").noise()).isCloseTo(extended, withinPercentage(1e-3));
    }

    @Test
    void anInterruptedStudyEndsWithTheSameResults() throws IOException {
        String lines = SMALL + "vary: {sigma: [0.1, 0.2]}";
        again(lines);
        List<Map<String, String>> whole = csv("results.csv");
        Files.move(results(), folder.resolve("old results"));
        Files.move(folder.resolve("cache"), folder.resolve("old cache"));

        cpu.beforeAdvance = () -> {
            if (cpu.calls.stream().filter(call -> call.seed().key() != 0).count() >= 6) {
                throw new MachineException("device lost");
            }
        };
        int attempts = 0;
        do {
            cpu.calls.clear();
            assertThat(++attempts).isLessThan(50);
        } while (study(lines).status() == 3);
        assertThat(attempts).isGreaterThan(3);
        assertThat(csv("results.csv")).isEqualTo(whole);
    }

    @Test
    void twoRunsShareACacheAtOnce() throws IOException {
        study(SMALL, "--dry-run").succeeded();
        Path file = folder.resolve("study.yaml");
        var first = CompletableFuture.supplyAsync(() -> twinlux("run", file, "-o", folder.resolve("twin")));
        twinlux("run", file, "-o", results()).succeeded();
        first.join().succeeded();
        assertThat(results().resolve("results.csv")).hasSameTextualContentAs(folder.resolve("twin/results.csv"));
    }

    @Test
    void usersFilesAreNeverDestroyed() throws IOException {
        Files.createDirectories(results().resolve("images"));
        Path mine = Files.writeString(results().resolve("images/mine.png"), "mine");
        Path clash = Files.writeString(results().resolve("summary.csv"), "mine");
        study(SMALL).failed(2, "summary.csv");
        assertThat(clash).hasContent("mine");
        assertThat(cpu.calls).isEmpty();

        Files.delete(clash);
        again(SMALL + "variants: {old: {}}");
        Path edited = Files.writeString(results().resolve("images/1-floor.1-old.cpu.png"), "retouched");
        again(SMALL + "variants: {new: {}}");
        assertThat(results().resolve("images/1-floor.1-old.cpu.exr")).doesNotExist();
        assertThat(edited).hasContent("retouched");
        assertThat(mine).hasContent("mine");
    }

    @Test
    void reportRebuildsTheSamePageWithoutRendering() throws IOException {
        twinlux("report", folder).failed(2, "no finished study");
        String summary = study(SMALL + "metrics: [flip, mse]").succeeded().out();
        Path page = results().resolve("report.html");
        Path first = Files.move(page, folder.resolve("first.html"));
        cpu.calls.clear();
        assertThat(twinlux("report", results()).succeeded().out()).isEqualTo(summary);
        assertThat(page).hasSameTextualContentAs(first);
        assertThat(cpu.calls).isEmpty();

        Files.writeString(results().resolve("provenance.json"), "{\"format\": 99}");
        twinlux("report", results()).failed(2, "format 99");
    }
}
