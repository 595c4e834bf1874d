package org.twinlux.golden;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.twinlux.core.method.Backend;
import org.twinlux.experiments.cli.Main;
import org.twinlux.experiments.golden.GoldenCheck;
import org.twinlux.experiments.golden.GoldenFolder;
import org.twinlux.experiments.golden.GoldenUpdate;
import org.twinlux.experiments.golden.Recipe;
import org.twinlux.experiments.golden.Selection;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.JsonReport;
import org.twinlux.experiments.verify.Verdict;

/** One golden of the room, whose sphere is glossy, must serve for any seed and any state of the JIT. */
@Tag("long")
class GoldenSeedsTest {
    private static final Selection ROOM = new Selection(List.of("room"), Methods.PATH);

    private static Check check(GoldenFolder folder, int seed) {
        return new GoldenCheck(folder, Bench.METHODS, Bench.SILENT)
                .run(ROOM, new GoldenCheck.Options(Backend.CPU, Map.of(), null, seed), _ -> {})
                .getFirst();
    }

    @Test
    void aHundredFreshSeedsPass() {
        Map<Verdict, Long> verdicts = IntStream.rangeClosed(1, 100)
                .mapToObj(seed -> check(Bench.GOLDENS, seed).verdict())
                .collect(Collectors.groupingBy(verdict -> verdict, Collectors.counting()));
        System.out.println("room, golden: " + verdicts);
        assertThat(verdicts.get(Verdict.PASS)).isGreaterThanOrEqualTo(99);
    }

    /** The golden is tiny, since the interpreter is hundreds of times slower. */
    @Test
    void withTheJitOffTheIntervalsAreTheSame(@TempDir Path path) throws IOException, InterruptedException {
        GoldenFolder folder = new GoldenFolder(path);
        new GoldenUpdate(folder, Bench.METHODS, Bench.SILENT).run(ROOM, GoldenSeedsTest::tiny, 16, _ -> {});
        String compiled = JsonReport.of(List.of(check(folder, 0)), List.of());

        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(ManagementFactory.getRuntimeMXBean().getInputArguments());
        command.addAll(List.of("-Xint", "-cp", System.getProperty("java.class.path"), Main.class.getName()));
        command.addAll(List.of("golden", "check", "--backend", "cpu", "--json", "--dir", path.toString()));
        command.addAll(List.of("-o", path.toString()));
        Process process = new ProcessBuilder(command)
                .redirectError(path.resolve("errors.txt").toFile())
                .start();
        String interpreted = new String(process.getInputStream().readAllBytes(), UTF_8);
        process.waitFor();

        for (String field : List.of("/verdict", "/checks/0/whole/0", "/checks/0/worst-tile/high")) {
            assertThat(Json.MAPPER.readTree(interpreted).requiredAt(field))
                    .isEqualTo(Json.MAPPER.readTree(compiled).requiredAt(field));
        }
    }

    private static Recipe tiny(Recipe room) {
        return new Recipe(
                room.scene(),
                room.method(),
                room.variables(),
                room.settings(),
                "8x4",
                room.filter(),
                2,
                room.tolerance(),
                room.tiles());
    }
}
