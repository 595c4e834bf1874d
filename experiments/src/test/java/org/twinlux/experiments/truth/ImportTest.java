package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.testing.Gltf;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/** Imported files, rendered: where things land on the film, and what their textures come to. */
class ImportTest {
    private static final String CARD =
            "'materials': [{'emissiveFactor': [1, 1, 1]}], 'meshes': [" + Gltf.square(0, "") + "]";
    private static final String FLAT_CAMERA =
            "{'type': 'orthographic', 'orthographic': {'xmag': %s, 'ymag': %s, 'znear': 0, 'zfar': 9}}";

    @TempDir
    Path folder;

    @Nested
    class Cpu extends Checks {
        Cpu() {
            super(Twins.CPU);
        }

        /** In each format, a pixel is 0.02 wide at the card. Its edges halve column 0, row 1 and two more lines. */
        @ParameterizedTest
        @CsvSource({"200, 100", "100, 200"})
        void markersLandAtTheFrustumsEdges(int width, int height) throws IOException {
            double x = 0.01 * (width - 3);
            double y = 0.01 * (height - 5);
            String nodes = CARD
                    + ", 'scenes': [{'nodes': [0, 1]}], 'nodes': [{'camera': 0, 'translation': [0, 0, 2]}, {'mesh': 0, 'scale': [%s, %s, 1], 'translation': [-0.02, 0.02, 0]}], 'cameras': ["
                            .formatted(x, y);
            String xml =
                    "<scene version='3.0.0'><sensor type='%s'>%s<transform name='to_world'>%s<lookat origin='0 0 2' target='0 0 0' up='0 1 0'/></transform></sensor>"
                            + "<shape type='rectangle'><emitter type='area'/><transform name='to_world'><scale x='" + x
                            + "' y='" + y + "'/><translate x='-0.02' y='0.02'/></transform></shape></scene>";
            List<Scene> scenes = new ArrayList<>(List.of(
                    load(
                            "a.gltf",
                            new Gltf()
                                    .text(nodes + "{'type': 'perspective', 'perspective': {'znear': 0.1, 'yfov': "
                                            + 2 * Math.atan(0.005 * height) + "}}]")),
                    load("a.gltf", new Gltf().text(nodes + FLAT_CAMERA.formatted(0.01 * width, 0.01 * height) + "]")),
                    load("a.xml", xml.formatted("orthographic", "", "<scale value='" + 0.01 * width + "'/>"))));
            Map<String, Double> axes = Map.of(
                    "x",
                    1.0 * width,
                    "y",
                    1.0 * height,
                    "diagonal",
                    Math.hypot(width, height),
                    "smaller",
                    100.0,
                    "larger",
                    200.0);
            for (Map.Entry<String, Double> axis : axes.entrySet()) {
                double fov = Math.toDegrees(2 * Math.atan(0.005 * axis.getValue()));
                scenes.add(load(
                        "a.xml",
                        xml.formatted(
                                "perspective",
                                "<float name='fov' value='%s'/><string name='fov_axis' value='%s'/>"
                                        .formatted(fov, axis.getKey()),
                                "")));
            }
            for (Scene scene : scenes) {
                Image image = Twins.CPU
                        .render(job(scene, width, height), 4, "max-depth=1")
                        .color();
                float[] edges = {
                    image.get(0, height / 2, 0),
                    image.get(width / 2, 1, 0),
                    image.get(width - 3, height / 2, 0),
                    image.get(width / 2, height - 4, 0)
                };
                assertThat(edges)
                        .as("%s", scene.camera())
                        .containsExactly(new float[] {0.5f, 0.5f, 0.5f, 0.5f}, within(0.26f));
            }
        }

        @ParameterizedTest
        @CsvSource({"40, 20", "20, 40"})
        void aFramedModelIsWhollyInView(int width, int height) throws IOException {
            Scene scene = load(
                    "a.gltf",
                    new Gltf()
                            .text(
                                    CARD
                                            + ", 'scenes': [{'nodes': [0]}], 'nodes': [{'mesh': 0, 'scale': [300, 300, 1], 'translation': [9e3, 0, 0]}]"));
            Image image = Twins.CPU
                    .render(job(scene, width, height), 16, "max-depth=1")
                    .color();
            assertThat(image.mean().x() * image.pixels() / 400).isBetween(0.8f, 0.95f);
        }

        @ParameterizedTest
        @CsvSource({"photon", "splat"})
        void photonsLightAWallAlikeThroughEitherCamera(String method) throws IOException {
            String room =
                    "shapes: [{type: cube, flip-normals: true, radiance: 0.5, material: {type: diffuse}}]\ncamera: ";
            Twin twin = new Twin(Methods.installed().find(method, Backend.CPU));
            List<Float> means = new ArrayList<>();
            for (String camera : List.of("{fov: 53.13}", "{type: orthographic, to-world: {scale: 0.5}}")) {
                means.add(twin.render(job(load("a.yaml", room + camera), 16, 16), 16, "max-depth=3", "photons=2000")
                        .color()
                        .mean()
                        .x());
            }
            assertThat(means.getLast()).isCloseTo(means.getFirst(), within(0.005f));
        }
    }

    @Nested
    @GpuTest
    class Gpu extends Checks {
        Gpu() {
            super(Twins.GPU);
        }
    }

    abstract class Checks {
        /** Nearest texels: a half-clear grey, then opaque blue; and a normal that leans 45 degrees up the picture. */
        private static final String TEXTURES =
                "'samplers': [{'magFilter': 9728, 'wrapS': 33648, 'wrapT': 33071}], 'textures': [{'source': 0, 'sampler': 0}, {'source': 1}], 'images': ["
                        + Gltf.image(0x66808080, 0xFF0000FF) + ", " + Gltf.image(0xFF80DADA) + "]";

        private static final String MATTE =
                "'extensions': {'KHR_materials_specular': {'specularFactor': 0}}, 'pbrMetallicRoughness': {'metallicFactor': 0";
        private static final String GLOW =
                "'emissiveFactor': [1, 1, 1], 'extensions': {'KHR_materials_emissive_strength': {'emissiveStrength': 4}}, 'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}";

        private final Twin twin;

        Checks(Twin twin) {
            this.twin = twin;
        }

        /** One scene, so that the GPU compiles once. A sun of irradiance pi shines at 45 degrees from above. */
        @Test
        @LongOnSoftware
        void texturesComeToWhatTheFileSays() throws IOException {
            Gltf gltf = new Gltf();
            String mirrored = ", 'TEXCOORD_1': " + gltf.floats("VEC2", 1, 0, 2, 0, 1, 1, 2, 1);
            String colored = ", 'COLOR_0': " + gltf.floats("VEC4", 0, 1, 0, 1, 1, 1, 0, 1, 0, 1, 0, 0, 1, 1, 0, 0);
            double grey = 0.21586;
            double lit = Math.sqrt(0.5);
            // The term of Estevez et al., for a tilt of 45 degrees and light at 45.
            double leaning = 2 / (1 + Math.sqrt(1 + 1 / 8.0));
            List<Card> cards = List.of(
                    new Card(
                            MATTE + ", 'baseColorFactor': [0.5, 1, 1, 1], 'baseColorTexture': {'index': 0}}",
                            "",
                            1,
                            0.5 * grey * lit,
                            0),
                    new Card(MATTE + ", 'baseColorTexture': {'index': 0, 'texCoord': 1}}", mirrored, 1, 0, grey * lit),
                    new Card(
                            MATTE
                                    + ", 'baseColorTexture': {'index': 0, 'extensions': {'KHR_texture_transform': {'offset': [0.75, 0], 'rotation': 1.5707963, 'scale': [0, -0.5]}}}}",
                            "",
                            1,
                            grey * lit / 2,
                            grey * lit / 2),
                    new Card("'alphaMode': 'BLEND', " + MATTE + "}", colored, 1, 0.125 * lit, 0.375 * lit),
                    new Card("'normalTexture': {'index': 1}, " + MATTE + "}", "", 1, leaning, leaning),
                    new Card("'normalTexture': {'index': 1}, " + MATTE + "}", "", -1, leaning, leaning),
                    new Card("'normalTexture': {'index': 1, 'texCoord': 1}, " + MATTE + "}", mirrored, 1, 0, 0),
                    new Card("'alphaMode': 'MASK', 'alphaCutoff': 0.45, " + GLOW, "", 1, 0, 4),
                    new Card(
                            "'alphaMode': 'BLEND', 'doubleSided': true, "
                                    + GLOW.replace(
                                            "{'baseC",
                                            "{'baseColorFactor': [0, 0, 0, 1], 'roughnessFactor': 0, 'baseC"),
                            "",
                            0,
                            4,
                            4 * 0.4));
            Replicates row =
                    twin.replicate(job(load("a.gltf", gltf.text(row(cards))), 2 * cards.size(), 2), 128, "max-depth=2");
            for (int x = 0; x < 2 * cards.size(); x++) {
                int column = x;
                double red = row.of(image -> (image.get(column, 0, 0) + image.get(column, 1, 0)) / 2)
                        .mean();
                double expected =
                        x % 2 == 0 ? cards.get(x / 2).left() : cards.get(x / 2).right();
                assertThat(red).as("column %s", x).isCloseTo(expected, within(0.005 + 0.02 * expected));
            }
        }

        private static String row(List<Card> cards) {
            List<Integer> all = IntStream.range(0, cards.size()).boxed().toList();
            List<String> nodes = new ArrayList<>(all.stream()
                    .map(i -> "{'mesh': %s, 'translation': [%s, 0, 0], 'scale': %s}"
                            .formatted(i, 2 * i + 1 - cards.size(), cards.get(i).scale()))
                    .toList());
            nodes.add("{'camera': 0, 'translation': [0, 0, 2]}");
            nodes.add(
                    "{'rotation': [-0.38268343, 0, 0, 0.92387953], 'extensions': {'KHR_lights_punctual': {'light': 0}}}");
            return "%s, 'scenes': [{'nodes': %s}], 'nodes': %s, 'meshes': %s, 'materials': %s, 'cameras': [%s], 'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'directional', 'intensity': 3.14159265}]}}"
                    .formatted(
                            TEXTURES,
                            IntStream.range(0, nodes.size()).boxed().toList(),
                            nodes,
                            all.stream()
                                    .map(i -> Gltf.square(i, cards.get(i).attributes()))
                                    .toList(),
                            cards.stream()
                                    .map(card -> "{" + card.material() + "}")
                                    .toList(),
                            FLAT_CAMERA.formatted(cards.size(), 1));
        }
    }

    /** A square with the red that its halves show. It stands as it is (1), mirrored (-1), or with its back turned (0). */
    private record Card(String material, String attributes, int stance, double left, double right) {
        String scale() {
            return stance == 0 ? "[-1, 1, -1]" : "[" + stance + ", 1, 1]";
        }
    }

    private Scene load(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
        return Scenes.load(name, folder, Map.of());
    }

    private static Job job(Scene scene, int width, int height) {
        return Job.of(CompiledScene.of(scene), new Film(width, height, new Filter.Box()), Seed.of(1));
    }
}
