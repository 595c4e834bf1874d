package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.twinlux.core.load.Scenes;
import org.twinlux.experiments.external.External;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

@DisabledOnOs(OS.WINDOWS)
class ExternalTest extends CommandTest {
    /** Its one pixel's bytes are digits of its first argument. It rounds samples up to even, at 250 ms each. */
    private static final String RENDERER = """
            echo "$@" >> "$(dirname "$0")/calls"
            printf 'PF\\n1 1\\n-1\\n%.3s>%.3s>%.3s>' "${1}000" "${1}000" "${1}000" > "$3"
            samples=$(( ($2 + 1) / 2 * 2 ))
            echo "took 1ms to load"; echo "$samples samples took $((samples * 250))ms"
            """;

    private String command;

    @BeforeEach
    void writeTheRenderer() throws IOException {
        methods = new Methods(List.of(cpu, new External.OnCpu()));
        command = "sh '" + Files.writeString(folder.resolve("their renderer.sh"), RENDERER)
                + "' {seed} {spp} {output.pfm}";
    }

    private Outcome render(Object scene, String line, Object... more) {
        Stream<Object> usual = Stream.of(
                "render",
                scene,
                "-o",
                folder.resolve("out.exr"),
                "--size",
                "1x1",
                "--method",
                "external",
                "--set",
                "command=" + line);
        return twinlux(Stream.concat(usual, Stream.of(more)).toArray());
    }

    private List<String> calls() throws IOException {
        return Files.readAllLines(folder.resolve("calls"));
    }

    @Test
    void theSamplesAndTimeAreThoseThatItReports() throws IOException {
        Outcome outcome = render(
                "floor", command, "--spp", 7, "--set", "time-from=took (\\S+)", "--set", "samples-from=(\\d+) samples");
        assertThat(outcome.succeeded().out()).contains("8 spp in 2");
        assertThat(calls()).as("two trials and the image").hasSize(3);
    }

    @Test
    void aTimeBudgetIsSpentInAFewCalls() throws IOException {
        Outcome outcome = render("floor", command, "--time", "100s", "--set", "time-from=took (\\S+)");
        assertThat(outcome.succeeded().out()).containsPattern("4[0-2]\\d spp");
        assertThat(calls()).hasSizeLessThan(9);
    }

    @Test
    void aStudyPlotsItBesideOurs() throws IOException {
        study("""
                size: 1x1
                seeds: 2
                warm-up: false
                budget: {spp: 8}
                reference: {spp: 64}
                variants:
                  ours: {method: path}
                  theirs:
                    method: external
                    command: sh 'their renderer.sh' {seed} {spp} {output.pfm}
                    time-from: took (\\S+)
                    samples-from: (\\d+) samples
                """).succeeded();
        assertThat(csv("results.csv"))
                .filteredOn(row -> row.get("variant").equals("theirs"))
                .allSatisfy(row -> assertThat(number(row, "seconds")).isEqualTo(number(row, "step") / 4))
                .extracting(row -> row.get("step"))
                .containsOnly("2", "4", "8");
    }

    @Test
    void namesAndValuesStayWords() throws IOException {
        Path scene = Files.writeString(folder.resolve("a; touch b $(c) {seed}.yaml"), "spp: $n\nmax-depth: 3");
        render(scene, command, "-D", "n=1").failed(2, "{defines}", "[n]");
        render(scene, command + " {scene} {bounces} {defines}", "-D", "n=1").succeeded();
        assertThat(calls().getLast()).endsWith(" " + scene + " 2 -D n=1");
    }

    @Test
    void theSceneFilesThatItReadsAreAmongItsInputs() throws IOException {
        Files.writeString(folder.resolve("a.yaml"), "spp: 1");
        Path theirs = Files.writeString(folder.resolve("a.pbrt"), "WorldBegin");
        var scene = Scenes.load("a.yaml", folder, Map.of());
        Renderer<?> renderer =
                Renderer.of(new External.OnCpu(), Map.of("command", command + " {scene.stem}.pbrt"), scene);
        assertThat(renderer.inputs(scene)).contains(theirs, folder.resolve("their renderer.sh"));
    }

    @Test
    void aCommandThatCannotBeTrustedIsRefused() {
        render("floor", command.replace("{seed}", "7") + " {seed}").failed(2, "same pixels for two seeds");
        render("floor", command.replace("{spp}", "2") + " {spp}", "--set", "samples-from=(\\d+) samples")
                .failed(2, "took 2 samples, not the");
        render("floor", command, "--set", "time-from=needed (\\S+)").failed(2, "no match", "samples took");
        render("floor", command, "--set", "time-from=(").failed(2, "no regular expression");
        render("floor", command, "--set", "time-from=(\\w+) took").failed(2, "'samples'");
        render("floor", command.replace("{spp}", "2")).failed(2, "needs {spp}");
        render("floor", command + " {sean}").failed(2, "sean");
        render("floor", "").failed(2, "needs a command");
        render("svgf-cut", command, "--frames", 3).failed(2, "needs {frame}");
    }
}
