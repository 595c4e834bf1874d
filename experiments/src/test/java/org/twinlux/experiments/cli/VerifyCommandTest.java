package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.FakeMethod;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.text.Json;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.Tolerance;
import org.w3c.dom.Element;
import tools.jackson.databind.JsonNode;

class VerifyCommandTest extends CommandTest {
    /** At the depth of the scene {@code floor}. */
    private static final double GREY = FakeMethod.GREY * 15 / 16;

    private Outcome verify(Object... arguments) {
        List<Object> all = new ArrayList<>(List.of("verify", "-o", results(), "--spp", 4, "--budget", "1024spp"));
        all.addAll(List.of(arguments));
        return twinlux(all.toArray());
    }

    private static JsonNode json(Outcome outcome, int status) {
        assertThat(outcome.status()).as(outcome.out() + outcome.err()).isEqualTo(status);
        assertThat(outcome.out()).hasLineCount(1).startsWith("{\"verdict\":");
        return Json.MAPPER.readTree(outcome.out());
    }

    private static Image grey(double level, double deviation, int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        Image image = Image.black(32, 16, 3);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) random.nextGaussian(level, deviation);
        }
        return image;
    }

    private Path save(String name, Image image) {
        ImageFiles.write(folder.resolve(name), Layers.of(image));
        return folder.resolve(name);
    }

    @Test
    void withNoScenesItCoversEveryBuiltInOneAndSharesTheRate() {
        Outcome outcome = verify("--json", "--set", "sigma=0");
        JsonNode checks = json(outcome, 0).get("checks");
        assertThat(checks.findValuesAsString("scene"))
                .containsExactlyElementsOf(Scenes.suite().keySet());
        assertThat(checks.get(0).get("false-alarm-rate").asDouble() * checks.size())
                .isCloseTo(0.01, within(1e-12));
        assertThat(checks.get(0).get("width").asInt()).isEqualTo(64);
        assertThat(outcome.err()).contains("'other' has one backend only");
        assertThat(results()).doesNotExist();
    }

    @Test
    void aFailureLeavesAMapAPageAndJunitXml() throws Exception {
        gpu.gain = 1.001;
        Path xml = folder.resolve("junit.xml");
        Outcome outcome = verify("floor", "--junit", xml);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("fail: floor, path: gpu against cpu", "+0.1%", "would catch", "rate: 1%");
        assertThat(ImageFiles.read(results().resolve("1-floor-path-gpu.significance.png"))
                        .color()
                        .width())
                .isEqualTo(512);
        assertThat(results().resolve("failures.html"))
                .content()
                .contains("data:image/png")
                .doesNotContain("http");
        Element suite = DocumentBuilderFactory.newDefaultInstance()
                .newDocumentBuilder()
                .parse(xml.toFile())
                .getDocumentElement();
        assertThat(suite.getAttribute("failures")).isEqualTo("1");
        assertThat(suite.getElementsByTagName("failure").item(0).getTextContent())
                .contains("+0.1%");
        verify("floor", "--tolerance", "0.2%").succeeded();
    }

    @Test
    void noGpuIsNoPass() {
        gpu.devices = List.of();
        Outcome outcome = verify("floor");
        outcome.failed(3, "Vulkan");
        assertThat(outcome.out()).isEmpty();
    }

    @Test
    void nonFiniteSamplesFailAndAreNamed() {
        JsonNode check =
                json(verify("floor", "--set", "broken=true", "--json"), 1).at("/checks/0");
        assertThat(check.get("problem").asString()).contains("gpu image of seed ", "pixel (3, 4) sample 0");
        Image image = grey(GREY, 0, 0);
        image.values()[3 * 33] = Float.NaN;
        assertThat(json(verify("floor", "--json", "--against", save("nan.exr", image)), 1)
                        .toString())
                .contains("nan.exr is NaN or infinite", "(1, 1)");
    }

    @Test
    void anExactImagePassesOrFailsOnStreamsOfItsOwn() {
        json(verify("floor", "--json", "--against", save("right.pfm", grey(GREY, 0, 0))), 0);
        assertThat(cpu.calls)
                .allMatch(call -> call.seed().key() < 0 && call.job().film().width() == 32);
        JsonNode failed = json(verify("floor", "--json", "--against", save("off.pfm", grey(1.02 * GREY, 0, 0))), 1);
        assertThat(failed.at("/checks/0/whole/0/bias").asDouble()).isCloseTo(0.02, within(0.003));
        json(verify("floor", "--json", "--against", save("edge.pfm", grey(1.005 * GREY, 0, 0))), 4);
    }

    @Test
    void aFailureNamesTheRegionAndTheChannel() {
        Image image = grey(GREY, 0, 0);
        image.values()[3 * (9 * 32 + 21) + 2] *= 3;
        Outcome outcome = verify("floor", "--tiles", 8, "--against", save("<b>spot.pfm", image));
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.out()).contains("x 20..23, y 8..11, blue +1", "1 fail");
        assertThat(results().resolve("failures.html"))
                .content()
                .contains("&lt;b&gt;spot")
                .doesNotContain("<b>");
    }

    @Test
    void aVarianceOfEitherKindExcusesNoise() {
        Path noisy = save("noisy.exr", grey(GREY, 0.1, 1));
        json(verify("floor", "--json", "--against", noisy), 1);
        Path ofMean = save("mean.pfm", grey(0.01, 0, 0));
        Path ofSample = folder.resolve("sample.exr");
        ImageFiles.write(ofSample, new Layers(grey(GREY, 0, 0), Map.of("variance", grey(0.64, 0, 0))));
        JsonNode first = json(verify("floor", "--json", "--against", noisy, "--mean-variance", ofMean), 4);
        JsonNode second =
                json(verify("floor", "--json", "--against", noisy, "--sample-variance", ofSample, "--samples", 64), 4);
        assertThat(second.at("/checks/0/whole")).isEqualTo(first.at("/checks/0/whole"));
        verify("floor", "--against", noisy, "--mean-variance", ofSample).failed(2, "use --sample-variance");
        verify("floor", "--against", noisy, "--mean-variance", noisy).failed(2, "no variance");
        verify("floor", "--against", noisy, "--sample-variance", ofSample).failed(2, "--samples");
        verify("floor", "--against", noisy, "--mean-variance", save("bad.pfm", grey(-1, 0, 0)))
                .failed(2, "variance of -1.0 at pixel (0, 0)");
    }

    @Test
    void replicatesShowTheirOwnNoise() {
        List<Object> arguments = new ArrayList<>(List.of("floor", "--against"));
        for (int seed = 0; seed < 12; seed++) {
            arguments.add(save(seed + ".exr", grey(GREY, 0.003, seed)));
        }
        assertThat(verify(arguments.toArray()).succeeded().out()).contains("and 11 more");
        arguments.add(save("copy.exr", grey(GREY, 0.003, 3)));
        verify(arguments.toArray()).failed(2, "3.exr and ", "copy.exr have the same pixels");
    }

    @Test
    void badInputIsNamed() {
        Path image = save("a.pfm", grey(GREY, 0, 0));
        verify("floor", "--against", image, save("b.pfm", Image.black(3, 2, 3))).failed(2, "b.pfm is 3x2", "32x16");
        verify("floor", "--size", "8x8", "--against", image).failed(2, "a.pfm is 32x16, but --size is 8x8");
        verify("floor", "--against", save("a.png", grey(GREY, 0, 0))).failed(2, "clipped");
        verify("--against", image).failed(2, "exactly one scene");
        verify("floor", "--tolerance", "0.5").failed(2, "ambiguous");
        verify("floor", "--tolerance", "0,5%").failed(2, "looks like");
        verify("floor", "--tiles", 0).failed(2, "--tiles");
        verify("floor", "--backend", "gpu").failed(2, "needs --against");
        verify("floor", "--method", "other").failed(2, "no gpu backend");
        twinlux("verify", "floor", "--budget", 60).failed(2, "60s");
        verify("floor", "--against", "theirs -o {output}").failed(2, "{seed}");
        verify("floor", "--against", "theirs {sead} {output}").failed(2, "nearest is 'seed'");
        verify("floor", "--against", "theirs '{seed} {output}").failed(2, "never closed");
    }

    private Outcome command(String template) {
        return verify("floor", "--size", "32x16", "--against", template);
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandIsRunForEachSeedWithNoShellBetween() throws IOException {
        Plan plan = new Plan(Tolerance.OUTSIDE, 8, 4, new Budget.Steps(1), 0, 0.01);
        for (int replicate = 0; replicate < 256; replicate++) {
            Seed seed = plan.stream(replicate);
            save("a b; $c/" + seed.key() + "-32x16-4.pfm", grey(GREY, 0.01, replicate));
        }
        String template = "cp '%s/a b; $c'/{seed}-{width}x{height}-{spp}.pfm {output.pfm}".formatted(folder);
        assertThat(command(template).succeeded().out()).contains("pass: floor, path: command against cpu");

        Path script = Files.writeString(folder.resolve("copy.sh"), "cp \"$1\" \"$2\"");
        String copy = "sh '" + script + "' '%s' {output} {seed}";
        command(copy.formatted(save("same.pfm", grey(GREY, 0.01, 0)))).failed(2, "ignores {seed}");
        command(copy.formatted(save("small.pfm", Image.black(3, 2, 3)))).failed(2, "is 3x2", "--size");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandThatFailsIsNoVerdict() {
        command("sh -c 'echo out of luck >&2; exit 7' {seed} {output}").failed(2, "status 7", "\n  out of luck");
        command("true {seed} {output}").failed(2, "wrote no image");
        command(folder.resolve("absent") + " {seed} {output}").failed(2, "cannot run the command", "absent");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aCommandThatHangsIsStoppedWithTheBudget() {
        String hanging = "sh -c 'exec sleep 1000' {seed} {output}";
        Outcome outcome = twinlux("verify", "floor", "-o", results(), "--budget", "100ms", "--against", hanging);
        assertThat(outcome.status()).isEqualTo(4);
        assertThat(outcome.out()).contains("after 0 of the 16 replicates");
        assertThat(ProcessHandle.current().children()).isEmpty();
    }
}
