package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.experiments.render.Methods;

class DenoiseCommandTest extends CommandTest {
    private static final int WIDTH = 16;
    private static final int HEIGHT = 8;

    @FunctionalInterface
    private interface Value {
        double at(int x, int y, int channel);
    }

    private static Image image(int channels, Value value) {
        Image image = Image.black(WIDTH, HEIGHT, channels);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) value.at(i / channels % WIDTH, i / channels / WIDTH, i % channels);
        }
        return image;
    }

    private Path write(String name, Image color, Map<String, Image> layers) {
        ImageFiles.write(folder.resolve(name), new Layers(color, layers));
        return folder.resolve(name);
    }

    private Layers read(String name) {
        return ImageFiles.read(folder.resolve(name));
    }

    /** Another renderer's: a slanted wall under a row of sky, whose light slides 2 right and 1 down each frame. */
    private Path foreign(int frame) {
        Image albedo = image(3, (x, y, c) -> y == 0 ? 0 : (x + c) % 3 * 0.4);
        return write(
                "shot" + frame + ".exr",
                image(3, (x, y, c) -> 0.1 + albedo.get(x, y, c) * (x - 2 * frame + 3 * (y - frame) + 60)),
                Map.of(
                        "View.Denoising Albedo", albedo,
                        "View.Normal", image(3, (_, y, c) -> y > 0 && c == 2 ? 0.95 : 0),
                        "Z", image(1, (x, y, _) -> y == 0 ? 1e10 : 4 + 0.25 * x),
                        "flow.U", image(1, (_, _, _) -> 2.0 / WIDTH),
                        "flow.V", image(1, (_, _, _) -> -1.0 / HEIGHT)));
    }

    @Test
    void realtimesOwnLayersComeBackAsItsOwnPicture() {
        methods = Methods.installed();
        twinlux(
                        "render",
                        "svgf-slide",
                        "--method",
                        "realtime",
                        "--size",
                        "24x16",
                        "--max-depth",
                        3,
                        "--frames",
                        "0..2",
                        "-o",
                        folder.resolve("in-#.exr"))
                .succeeded();
        twinlux(
                        "denoise",
                        folder.resolve("in-0.exr"),
                        folder.resolve("in-1.exr"),
                        folder.resolve("in-2.exr"),
                        "-o",
                        folder.resolve("out-#.exr"))
                .succeeded();
        assertThat(read("out-2.exr").color().values())
                .isEqualTo(read("in-2.exr").color().values());
    }

    @Test
    void foreignLayersAreFoundAndTheirMotionConverted() {
        Outcome outcome = twinlux(
                        "denoise",
                        foreign(10),
                        foreign(9),
                        "-o",
                        folder.resolve("out.exr"),
                        "--all-layers",
                        "--layer",
                        "motion=flow",
                        "--motion-units",
                        "uv",
                        "--motion-y",
                        "up",
                        "--motion-reversed")
                .succeeded();
        assertThat(outcome.out()).contains("'View.Denoising Albedo'", "'Z'", "missing: from neighbouring depths");
        Layers out = read("out-0010.exr");
        assertThat(out.layer("motion").color(0)).isEqualTo(new Vec3(-2, -1, 0));
        assertThat(out.layer("depth-gradient").color(20)).isEqualTo(new Vec3(0.25f, 0, 0));
        assertThat(out.layer("normal").get(5, 5, 2)).isCloseTo(1, within(1e-6f));
        assertThat(out.layer("indirect-length").get(5, 5, 0)).isEqualTo(2);
        assertThat(out.layer("indirect-length").get(0, 5, 0))
                .as("entering the picture")
                .isEqualTo(1);
        assertThat(out.color().get(5, 0, 0)).as("the sky").isEqualTo(0.1f);
    }

    @Test
    void noLightIsLostOnTheWayEvenWhereTheAlbedoIsBlack() {
        Path input = foreign(1);
        write("half-01.exr", image(3, (x, _, _) -> x), Map.of());
        for (String[] options :
                new String[][] {{}, {"--modulated", "--layer", "specular=" + folder.resolve("half-##.exr")}}) {
            Stream<Object> usual =
                    Stream.of("denoise", input, "-o", folder.resolve("out.exr"), "--set", "denoiser=none");
            twinlux(Stream.concat(usual, Stream.of(options)).toArray()).succeeded();
            assertThat(read("out.exr").color().values())
                    .containsExactly(read("shot1.exr").color().values(), within(1e-4f));
        }
    }

    @Test
    void cutsAndGapsResetTheHistory() {
        Outcome outcome = twinlux(
                        "denoise",
                        foreign(1),
                        foreign(2),
                        foreign(3),
                        foreign(5),
                        "--cut",
                        2,
                        "--all-layers",
                        "-o",
                        folder.resolve("o#.exr"))
                .succeeded();
        assertThat(outcome.err()).contains("frame 4 is missing");
        assertThat(outcome.out()).contains("whatever moves leaves trails", "flow");
        assertThat(Stream.of(2, 3, 5)
                        .map(n ->
                                read("o" + n + ".exr").layer("indirect-length").get(5, 5, 0)))
                .containsExactly(1f, 2f, 1f);
    }

    @Test
    void mistakesAreNamed() {
        Path input = foreign(1);
        Path out = folder.resolve("out.exr");
        twinlux("denoise", input, "-o", out, "--layer", "albdo=x").failed(2, "nearest is 'albedo'");
        twinlux("denoise", input, "-o", out, "--layer", "normal=View.Norml").failed(2, "shot1.exr", "'View.Normal'");
        twinlux("denoise", input, "-o", out, "--layer", "motion=Z").failed(2, "motion needs 2 channels");
        twinlux("denoise", input, "-o", out, "--motion-y", "up").failed(2, "--layer motion=NAME");
        twinlux("denoise", input, "-o", out, "--cut", 7).failed(2, "no frame 7");
        twinlux("denoise", input, "-o", input).failed(2, "would be overwritten");
        twinlux("denoise", input, "-o", folder.resolve("a#.exr"), "--layer", "albedo=" + folder.resolve("a#.exr"))
                .failed(2, "a1.exr would be overwritten");
        twinlux("denoise", input, folder.resolve("shot2.exr"), "-o", out).failed(2, "shot2.exr: no such file");
        twinlux("denoise", input, write("shot2.exr", Image.black(2, 2, 3), Map.of()), "-o", out)
                .failed(2, "it is 2x2");
        Image packed = image(3, (_, _, c) -> c == 2 ? 1 : 0.5);
        twinlux("denoise", write("a.exr", packed, Map.of("N", packed)), "-o", out)
                .failed(2, "not of length 1");
        twinlux("denoise", write("a.exr", packed, Map.of("a.albedo", packed, "b.albedo", packed)), "-o", out)
                .failed(2, "--layer albedo=NAME");
    }
}
