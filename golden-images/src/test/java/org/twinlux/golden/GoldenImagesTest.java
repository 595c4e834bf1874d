package org.twinlux.golden;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.golden.GoldenCheck;
import org.twinlux.experiments.golden.Selection;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.FailurePage;
import org.twinlux.experiments.verify.Summary;
import org.twinlux.experiments.verify.Verdict;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/** {@code twinlux golden check}, as a test. */
class GoldenImagesTest {
    /** Each scene is a variant of the shader. Other tests have compiled most of these. */
    static List<String> some() {
        return List.of("room", "furnace");
    }

    /** Their noise takes many replicates, and leaves them the weakest of the goldens. */
    static List<String> noisy() {
        return List.of("caustic", "materials", "plates", "room-mirror", "room-tiny-light");
    }

    static Stream<String> theRestButTheNoisy() {
        return theRest().filter(scene -> !noisy().contains(scene));
    }

    static Stream<String> theRest() {
        return Scenes.suite().keySet().stream().filter(scene -> !some().contains(scene));
    }

    @ParameterizedTest
    @MethodSource("some")
    @GpuTest
    void bothPathTracersMatch(String scene) {
        requirePathPasses(scene, null);
    }

    @ParameterizedTest
    @MethodSource("theRestButTheNoisy")
    void theCpuPathTracerMatches(String scene) {
        requirePathPasses(scene, Backend.CPU);
    }

    @ParameterizedTest
    @MethodSource("noisy")
    @Tag("long")
    void theCpuPathTracerMatchesInNoise(String scene) {
        requirePathPasses(scene, Backend.CPU);
    }

    @ParameterizedTest
    @MethodSource("theRest")
    @GpuTest
    @LongOnSoftware
    void theGpuPathTracerMatches(String scene) {
        requirePathPasses(scene, Backend.GPU);
    }

    @Test
    @DisabledIf(value = "hasGpu", disabledReason = "the tests of both twins cover it")
    void theCpuTwinsMatchTheGoldens() {
        requirePass("cpu", Selection.ALL, new GoldenCheck.Options(Backend.CPU, Map.of(), null, 0));
    }

    @Test
    void anotherSeedAndSamplerNeedNoNewGolden() {
        Map<String, String> settings = Map.of("sampler", "independent", "direct", "mis-balance");
        requirePass(
                "sampler",
                new Selection(List.of("floor"), Methods.PATH),
                new GoldenCheck.Options(Backend.CPU, settings, null, 1));
    }

    private static void requirePathPasses(String scene, Backend backend) {
        requirePass(
                backend == Backend.GPU ? scene + "-gpu" : scene,
                new Selection(List.of(scene), Methods.PATH),
                new GoldenCheck.Options(backend, Map.of(), null, 0));
    }

    static boolean hasGpu() {
        return !Bench.METHODS.find(Methods.PATH, Backend.GPU).devices().isEmpty();
    }

    static void requirePass(String name, Selection selection, GoldenCheck.Options options) {
        List<Check> checks =
                new GoldenCheck(Bench.GOLDENS, Bench.METHODS, Bench.SILENT).run(selection, options, _ -> {});
        String failures = checks.stream()
                .filter(check -> check.verdict() != Verdict.PASS)
                .map(Summary::text)
                .collect(Collectors.joining());
        Path page = Path.of("target", "failures-" + name + ".html").toAbsolutePath();
        if (!failures.isEmpty()) {
            FailurePage.write(page, "twinlux golden check", checks);
        }
        assertThat(checks).isNotEmpty();
        assertThat(failures).as("see %s", page).isEmpty();
    }
}
