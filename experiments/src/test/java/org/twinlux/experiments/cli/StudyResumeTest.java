package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.DiskException;
import org.twinlux.core.MachineException;
import org.twinlux.experiments.FakeMethod;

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

    /** A shard or a run takes more calls than an attempt allows, so only saved states lead to the end. */
    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aStudyThatKeepsLosingItsDeviceEndsWithTheSameResults(boolean mergeable) throws IOException {
        cpu.mergeable = mergeable;
        String lines = "seeds: 2\nbudget: {spp: 200}\nwarm-up: false\nsize: 4x3\nvary: {sigma: [0.1, 0.2]}";
        again(lines);
        List<Map<String, String>> whole = csv("results.csv");
        int steps = cpu.calls.stream().mapToInt(FakeMethod.Call::steps).sum();
        Files.move(results(), folder.resolve("old results"));
        Files.move(folder.resolve("cache"), folder.resolve("old cache"));

        cpu.calls.clear();
        int[] allowed = {0};
        cpu.beforeAdvance = () -> {
            if (--allowed[0] < 0) {
                throw new MachineException("device lost");
            }
        };
        int attempts = 0;
        do {
            allowed[0] = attempts < 4 ? 2 : 5;
            assertThat(++attempts).isLessThan(50);
        } while (study(lines, "--checkpoint", "1ms").status() == 3);
        assertThat(attempts).isGreaterThan(8);
        assertThat(csv("results.csv")).isEqualTo(whole);
        assertThat(cpu.calls.stream().mapToInt(FakeMethod.Call::steps).sum()).isEqualTo(steps);
        assertThat(results().resolve(".twinlux/states")).isEmptyDirectory();
    }

    @Test
    void aFailedRunIsReportedAndStopsNoOther() throws IOException {
        String lines = SMALL + "variants: {first: {method: other}, second: {}, third: {sigma: 0.2}}";
        other.beforeAdvance = () -> {
            if (other.calls.stream().anyMatch(call -> call.seed().key() == 1)) {
                throw new MachineException("device lost");
            }
        };
        study(lines).failed(3, "'first' on floor (cpu) with seed 1 failed: device lost");
        assertThat(csv("summary.csv")).extracting(row -> row.get("variant")).containsExactly("second", "third");
        assertThat(provenance().warnings()).singleElement().asString().contains("'first'", "device lost");

        other.beforeAdvance = () -> {};
        again(lines);
        assertThat(cpu.calls).isEmpty();
        assertThat(csv("summary.csv")).hasSize(3);
        assertThat(provenance().warnings()).isEmpty();
    }

    @Test
    void aFullDiskStopsTheStudyAtOnce() throws IOException {
        other.beforeAdvance = () -> {
            throw new DiskException("No space left on device", new IOException());
        };
        study(SMALL + "variants: {first: {method: other}, second: {}}").failed(3, "No space left", "resumes");
        assertThat(cpu.calls).isEmpty();
    }

    @Test
    void whatAKilledProcessLeftHalfWrittenIsSweptAway() throws IOException {
        again(SMALL);
        Path old = Files.writeString(results().resolve("images").resolve(AtomicFiles.temporaryName()), "half");
        Path inUse = Files.writeString(results().resolve("images").resolve(AtomicFiles.temporaryName()), "half");
        Files.setLastModifiedTime(old, FileTime.fromMillis(0));
        again(SMALL);
        assertThat(old).doesNotExist();
        assertThat(inUse).exists();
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

    @Test
    void aVariantThatTookNoTurnsWithItsBaselineDrawsAWarning() throws IOException {
        assertThat(study(SMALL + "variants: {a: {}, b: {sigma: 0.2}}")
                        .succeeded()
                        .out())
                .doesNotContain("sitting");
        assertThat(study(SMALL + "variants: {a: {}, b: {sigma: 0.2}, c: {sigma: 0.3}}")
                        .succeeded()
                        .out())
                .contains("another sitting than their baseline: 'c'.");
    }
}
