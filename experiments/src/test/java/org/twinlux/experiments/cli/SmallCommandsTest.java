package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.text.Json;
import tools.jackson.databind.JsonNode;

class SmallCommandsTest extends CommandTest {
    private Path flat(String name, int width, float value, float last) {
        Image image = Image.black(width, 12, 3);
        Arrays.fill(image.values(), value);
        image.values()[image.values().length - 1] = last;
        ImageFiles.write(folder.resolve(name), Layers.of(image));
        return folder.resolve(name);
    }

    private JsonNode json(Object... arguments) {
        return Json.MAPPER.readTree(twinlux(arguments).succeeded().out());
    }

    @Test
    void compareGivesEveryMetric() {
        JsonNode values = json("compare", flat("t.pfm", 12, 0.75f, 0.75f), flat("r.exr", 12, 0.5f, 0.5f), "--json");
        assertThat(values.propertyNames())
                .contains(
                        "mse", "rmse", "relmse", "relmse-trimmed", "mape", "smape", "psnr", "ssim", "flip", "hdr-flip");
        assertThat(values.get("relmse").asDouble()).isCloseTo(0.0625 / 0.26, within(1e-12));
        assertThat(values.get("formulas").get("mse").asString()).isEqualTo("mean of (t - r)^2");
    }

    @Test
    void compareMapsTheChosenMetrics() {
        Path test = flat("t.pfm", 12, 1, 4);
        Path reference = flat("r.pfm", 12, 1, 1);
        Path maps = folder.resolve("maps");
        Outcome outcome = twinlux("compare", test, reference, "--metrics", "mse,psnr", "--maps", maps);
        assertThat(outcome.succeeded().out()).hasLineCount(2);
        assertThat(outcome.err()).contains("mse from 1e-6 to 1", "psnr has no map");
        Image map = ImageFiles.read(maps.resolve("t.mse.exr")).color();
        assertThat(List.of(map.color(0).x(), map.color(143).x())).containsExactly(0f, 3f);
        Image colors = ImageFiles.read(maps.resolve("t.mse.png")).color();
        assertThat(colors.color(143).luminance())
                .isGreaterThan(100 * colors.color(0).luminance());
        twinlux("compare", test, reference, "--metrics", "flop").failed(2, "'flip'");
    }

    @Test
    void compareLeavesOutSsimOfATinyImage() {
        Path tiny = flat("t.pfm", 4, 1, 1);
        assertThat(json("compare", tiny, tiny, "--json").get("ssim").isNull()).isTrue();
        assertThat(twinlux("compare", tiny, tiny).out()).contains("needs 11 pixels");
    }

    @Test
    void compareRefusesWhatItCannotJudge() {
        Path good = flat("good.pfm", 12, 1, 1);
        twinlux("compare", flat("wide.pfm", 13, 1, 1), good).failed(2, "13x12", "12x12");
        twinlux("compare", flat("nan.pfm", 12, 1, Float.NaN), good).failed(2, "nan.pfm", "(11, 11)");
        twinlux("compare", folder.resolve("none.pfm"), good).failed(2, "none.pfm");
    }

    @Test
    void infoDescribesImagesAndScenes() {
        JsonNode image = json("info", flat("a.pfm", 5, 0.25f, Float.POSITIVE_INFINITY), "--json");
        assertThat(image.toString()).startsWith("{\"width\":5,\"height\":12,\"mean\":[0.25,0.25,0.25],\"nonfinite\":1");
        assertThat(json("info", "furnace", "--json").get("triangles").asInt()).isEqualTo(12);
        twinlux("info", "rooom").failed(2, "'room'");
    }

    @Test
    void listCoversEveryTopic() {
        gpu.devices = List.of();
        assertThat(twinlux("list").succeeded().out())
                .contains("room-mirror", "path (cpu, gpu)", "Off doubles sigma", "tour", "(r^2 + 0.01)", "gpu  none");
        twinlux("list", "metric").failed(2, "'metrics'");
    }

    @Test
    void helpHasExamples() {
        for (String command : List.of("run", "render", "report", "compare", "info", "list")) {
            assertThat(twinlux(command, "--help").succeeded().out()).contains("Examples:\n  twinlux " + command);
        }
        assertThat(twinlux("--version").succeeded().out()).startsWith("twinlux ");
    }
}
