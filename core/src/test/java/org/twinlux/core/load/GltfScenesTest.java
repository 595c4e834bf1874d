package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.ContentHash;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.testing.Gltf;

class GltfScenesTest extends SceneFiles {
    private static final String LAMP =
            "'materials': [{'emissiveFactor': [1, 1, 1]}], 'meshes': [" + Gltf.square(0, "") + "]";
    private static final String ONE_NODE = "'scenes': [{'nodes': [0]}], ";
    private static final String PLAIN = ONE_NODE + "'nodes': [{'mesh': 0}], " + LAMP;

    private final Gltf gltf = new Gltf();

    @Test
    void everyWayOfSavingGivesTheSameScene() {
        String hash = ContentHash.of(model(PLAIN));
        write("D\u00e9cor/my da+ta 100%.BIN", gltf.buffer());
        write("binary.GLB", gltf.binary(PLAIN));
        assertThat(ContentHash.of(Scenes.load("binary.GLB", folder, Map.of()))).isEqualTo(hash);
        for (String uri : List.of("D%C3%A9cor/my%20da+ta%20100%25.BIN", "de\u0301cor\\\\my da+ta 100%.bin")) {
            String text = "\uFEFF" + gltf.text(PLAIN, uri).replace("\n", "\r\n");
            assertThat(ContentHash.of(load("apart.gltf", text, Map.of()))).isEqualTo(hash);
        }
    }

    @Test
    void accessorsMayBeInterleavedNormalisedAndSparse() {
        int view = gltf.bytes(
                ", 'byteStride': 8", 0, 0, 0, 0, 0, 255, 9, 9, 127, 0, 0, 0, 51, 0, 9, 9, 0, 129, 0, 0, 0, 0);
        int positions = gltf.accessor(
                ("'bufferView': %s, 'componentType': 5120, 'normalized': true, 'type': 'VEC3', 'count': 3,"
                                + " 'sparse': {'count': 1, 'indices': {'bufferView': %s, 'componentType': 5123}, 'values': {'bufferView': %s}}")
                        .formatted(view, gltf.bytes("", 0, 0), gltf.bytes("", 0, 0, 127)));
        int uvs = gltf.accessor("'bufferView': " + view
                + ", 'byteOffset': 4, 'componentType': 5121, 'normalized': true, 'type': 'VEC2', 'count': 3");
        Mesh mesh = mesh(model(PLAIN.replace(
                "'POSITION': 0, 'TEXCOORD_0': 1", "'POSITION': %s, 'TEXCOORD_1': %s".formatted(positions, uvs))));
        assertThat(mesh.positions()).containsExactly(0, 0, 1, 1, 0, 0, 0, -1, 0);
        assertThat(mesh.secondUvs()).containsExactly(0, 1, 0.2f, 0, 0, 0);
        assertThat(mesh.flat()).isTrue();
    }

    @Test
    void stripsAndFansKeepTheirWinding() {
        assertThat(mesh(model(PLAIN)).indices()).containsExactly(0, 1, 2, 1, 3, 2);
        assertThat(mesh(model(PLAIN.replace("'mode': 5", "'mode': 6"))).indices())
                .containsExactly(1, 2, 0, 2, 3, 0);
        assertThat(model(PLAIN.replace("'mode': 5", "'mode': 1")).origin().notes())
                .singleElement()
                .asString()
                .contains("lines");
    }

    @Test
    void nodesScaleThenTurnThenMoveAndAMirrorKeepsTheFront() {
        Shape shape = model(
                        ONE_NODE + LAMP
                                + ", 'nodes': [{'children': [1], 'matrix': [1,0,0,0, 0,1,0,0, 0,0,1,0, 10,0,0,1]},"
                                + " {'mesh': 0, 'scale': [-2, 1, 1], 'rotation': [0, 0, 0.70710678, 0.70710678], 'translation': [0, 0, 3]}]")
                .shapes()
                .getFirst();
        assertNear(shape.toWorld().matrix().transformPosition(new Vector3d(1, 0, 0)), 10, -2, 3);
        assertThat(shape.flipNormals()).isTrue();
    }

    @Test
    void morphWeightsAndInstancesArePartOfTheModel() {
        int lift = gltf.floats("VEC3", 0, 0, 4, 0, 0, 4, 0, 0, 4, 0, 0, 4);
        Scene scene = model(
                PLAIN.replace("'mode': 5", "'mode': 5, 'targets': [{'POSITION': " + lift + "}]")
                        .replace(
                                "{'mesh': 0}",
                                "{'mesh': 0, 'weights': [0.5], 'extensions': {'EXT_mesh_gpu_instancing': {'attributes': {'TRANSLATION': 0}}}}"));
        assertThat(mesh(scene).positions()).startsWith(-1, -1, 2);
        assertThat(scene.shapes()).hasSize(4);
        assertNear(scene.shapes().getLast().toWorld().column(3), 1, 1, 0);
    }

    @Test
    void aSkinnedMeshFollowsItsJointsAndNotItsNode() {
        int joints = gltf.accessor("'bufferView': " + gltf.bytes("", 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0)
                + ", 'componentType': 5121, 'type': 'VEC4', 'count': 4");
        int weights = gltf.floats("VEC4", 1, 0, 0, 0, 0, 1, 0, 0, 0.49, 0.49, 0, 0, 0, 1, 0, 0);
        int normals = gltf.floats("VEC3", 0, 0, 1, 0, 0, 1, 0, 0, 1, 0, 0, 1);
        int unbind = gltf.floats(
                "MAT4", 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, -1, 0, 0,
                1);
        String body =
                "'scenes': [{'nodes': [0, 1]}], 'nodes': [{'mesh': 0, 'skin': 0, 'translation': [9, 9, 9]}, {'children': [2], 'translation': [0, 2, 0]}, {'rotation': [0, 0.70710678, 0, 0.70710678]}], "
                        + "'skins': [{'joints': [1, 2], 'inverseBindMatrices': " + unbind + "}], "
                        + LAMP.replace(
                                "'TEXCOORD_0': 1",
                                "'JOINTS_0': %s, 'WEIGHTS_0': %s, 'NORMAL': %s".formatted(joints, weights, normals));
        Scene scene = model(body);
        assertThat(mesh(scene).positions())
                .containsExactly(new float[] {-1, 1, 0, 0, 1, 0, -0.5f, 3, 1, 0, 3, 0}, within(1e-6f));
        assertNear(Vec3.load(mesh(scene).normals(), 3).normalized(), 1e-6, 1, 0, 0);
        assertNear(scene.shapes().getFirst().toWorld().column(3), 0, 0, 0);

        String walking = body
                + ", 'animations': [{'samplers': [{'input': %s, 'output': 0}], 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}}]}]"
                        .formatted(gltf.floats("SCALAR", 0, 1, 2, 3));
        assertThat(complaint(() -> model(walking))).contains("--ignore skin-animation");
        assertThat(mesh(model(walking, "animation", "none")).positions())
                .isEqualTo(mesh(scene).positions());
    }

    @Test
    void aPrimitiveKeepsOnlyTheVerticesThatItUses() {
        int indices = gltf.accessor(
                "'bufferView': " + gltf.bytes("", 3, 0, 2) + ", 'componentType': 5121, 'type': 'SCALAR', 'count': 3");
        Mesh mesh = mesh(model(PLAIN.replace("'mode': 5", "'indices': " + indices)));
        assertThat(mesh.positions()).containsExactly(-1, -1, 0, -1, 1, 0, 1, 1, 0);
        assertThat(mesh.indices()).containsExactly(2, 0, 1);
    }

    @Test
    void aDoubleSidedLightGetsABack() {
        Scene scene = model(PLAIN.replace("'emissiveFactor'", "'doubleSided': true, 'emissiveFactor'"));
        assertThat(scene.shapes()).extracting(Shape::isBack).containsExactly(false, true);
        assertNear(Vec3.load(((Mesh) scene.shapes().getLast().geometry()).normals(), 0), 1e-6, 0, 0, -1);
    }

    @Test
    void anUnlitMaterialGlowsWithItsBaseColour() {
        Shape shape = model(
                        PLAIN.replace(
                                "'emissiveFactor'",
                                "'extensions': {'KHR_materials_unlit': {}}, 'pbrMetallicRoughness': {'baseColorFactor': [0.5, 0.5, 0.5, 1]}, 'emissiveFactor'"))
                .shapes()
                .getFirst();
        assertThat(shape.radiance()).isEqualTo(Texture.of(0.5));
        assertThat(shape.material()).isEqualTo(new Material.Diffuse(Texture.of(0)));
    }

    @ParameterizedTest
    @CsvSource({"STEP, 0", "LINEAR, 1", "CUBICSPLINE, 1.1875"})
    void animationFollowsItsKeys(String interpolation, double afterAQuarter) {
        int times = gltf.floats("SCALAR", 0, 2);
        int values = interpolation.equals("CUBICSPLINE")
                ? gltf.floats("VEC3", 9, 9, 9, 0, 0, 0, 2, 0, 0, 0, 0, 0, 4, 0, 0, 9, 9, 9)
                : gltf.floats("VEC3", 0, 0, 0, 4, 0, 0);
        String body = ONE_NODE + LAMP
                + ", 'nodes': [{'children': [1]}, {'mesh': 0, 'translation': [0, 1, 0]}], 'animations': [{'samplers': [{'input': %s, 'output': %s, 'interpolation': '%s'}], "
                        .formatted(times, values, interpolation)
                + "'channels': [{'sampler': 0, 'target': {'node': 0, 'path': 'translation'}}]}]";
        Scene scene = model(body);
        assertThat(scene.animation().frames()).isEqualTo(49);
        assertNear(scene.at(12).shapes().getFirst().toWorld().column(3), afterAQuarter, 1, 0);
        assertNear(scene.at(48).shapes().getFirst().toWorld().column(3), 4, 1, 0);
        assertThat(model(body, "fps", "10").animation().frames()).isEqualTo(21);
        assertThat(model(body, "animation", "none").animation().isStill()).isTrue();
    }

    @Test
    void lightsShineAlongMinusZWhateverTheirScale() {
        Scene scene = model(
                "'scenes': [{'nodes': [0, 1, 2]}], 'nodes': ["
                        + IntStream.range(0, 3)
                                .mapToObj(i ->
                                        "{'scale': [3, 3, 3], 'translation': [0, 2, 0], 'extensions': {'KHR_lights_punctual': {'light': "
                                                + i + "}}}")
                                .collect(Collectors.joining(","))
                        + "], 'extensions': {'KHR_lights_punctual': {'lights': [{'type': 'point', 'color': [1, 0.5, 0], 'intensity': 4, 'range': 7},"
                        + " {'type': 'directional'}, {'type': 'spot', 'spot': {'innerConeAngle': 0.2, 'outerConeAngle': 0.6}}]}}");
        assertThat(scene.lights().getFirst()).isEqualTo(new Light.Point(new Vector3d(0, 2, 0), new Vec3(4, 2, 0), 7));
        assertNear(((Light.Directional) scene.lights().get(1)).direction(), 0, 0, -1);
        Light.Spot spot = (Light.Spot) scene.lights().get(2);
        assertNear(spot.toWorld().column(2), 0, 0, -1);
        Texels beam = ((Texture.Bitmap) spot.projection()).texels();
        double cos = 1 / Math.hypot(1, Math.tan(0.6) * 64.5 / 128);
        assertThat((double) beam.color(128 * 256 + 192).x())
                .isCloseTo(Math.pow((cos - Math.cos(0.6)) / (Math.cos(0.2) - Math.cos(0.6)), 2), within(1e-3));
    }

    @Test
    void extensionsGiveGlassItsIndexAndItsBody() {
        String glass = PLAIN.replace(
                "'emissiveFactor': [1, 1, 1]",
                "'extensions': {'KHR_materials_ior': {'ior': 1.33}, 'KHR_materials_transmission': {'transmissionFactor': 0.5}, 'KHR_materials_clearcoat': {}}");
        Texture white = Texture.of(1);
        assertThat(model(glass).shapes().getFirst().material())
                .isEqualTo(new Material.MetallicRoughness(
                        white, white, white, Texture.of(0.5), white, white, 1.33f, true));
        String murky = glass.replace(
                "'KHR_materials_clearcoat': {}",
                "'KHR_materials_volume': {'thicknessFactor': 1, 'attenuationDistance': 1, 'attenuationColor': [1, 0, 0]}");
        assertThat(complaint(() -> model(murky))).contains("absorption", "--ignore volumes");
        assertThat(((Material.MetallicRoughness) model(murky, "ignore", "volumes")
                                .shapes()
                                .getFirst()
                                .material())
                        .thin())
                .isFalse();
    }

    @Test
    void aBareModelIsFramedAndLitUnlessItsImporterSeesToThat() {
        Scene bare = model(PLAIN.replace("'emissiveFactor': [1, 1, 1]", "'doubleSided': true"));
        assertThat(bare.lights()).hasExactlyElementsOfTypes(Light.Environment.class);
        assertThat(bare.origin().notes())
                .satisfiesExactly(
                        note -> assertThat(note).contains("no camera"),
                        note -> assertThat(note).contains("no light"));
        Scene staged = yaml("import: MODEL.gltf\ncamera: {fov: 30}\nlights: [{type: point}]");
        assertThat(staged.lights()).hasExactlyElementsOfTypes(Light.Point.class);
        assertThat(staged.origin().notes()).isEmpty();
    }

    @Test
    void allThatIsUnsupportedIsNamedAtOnceAndRecordedWhenDropped() {
        String body = PLAIN.replace(
                "'emissiveFactor'",
                "'shiny': 1, 'extensions': {'KHR_materials_sheen': {'sheenColorFactor': [1, 0, 0]}}, 'emissiveFactor'");
        assertThat(complaint(() -> model(body))).contains("--ignore unknown-keys,KHR_materials_sheen");
        assertThat(model(body, "ignore", "KHR_materials_sheen,unknown-keys")
                        .origin()
                        .notes()
                        .get(1))
                .startsWith("ignored 'KHR_materials_sheen' at ")
                .contains("model.gltf:2");
        assertThat(complaint(() -> model(body, "ignore", "volume"))).contains("nearest is 'volumes'");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            'emissiveFactor' | 'emisiveFactor'                  | :2 (materials[0].emisiveFactor) | nearest is 'emissiveFactor'
            {'mesh': 0}      | {'mesh': 1}                      | :2 (nodes[0].mesh) | there are 1 meshes
            {'mesh': 0}      | {'children': [0]}                | :2 | its own ancestor
            {'mesh': 0}      | {'scale': [1, 1e999, 1]}         | :2 | finite
            {'mesh': 0}      | {'mesh': 0, 'skin': 0}           | :2 | there are 0 skins
            {'mesh': 0}      | {'mesh': 0,}                     | :2 | bad JSON
            'POSITION': 0    | 'POSITION': 1                    | :2 | holds VEC2
            'mode': 5        | 'mode': 5, 'indices': 2          | :3 (accessors[2]) | index 4 is out of range
            'POSITION': 0    | 'POSITION': 3                    | :3 (accessors[3]) | holds NaN
            'POSITION': 0    | 'POSITION': 4                    | :3 (accessors[4]) | their buffer view has 48
            'POSITION': 0    | 'POSITION': 5                    | :3 | without a buffer view
            'materials': [{  | 'extensionsRequired': ['KHR_draco_mesh_compression'], 'materials': [{ | :2 | export the model without it
            'materials': [{  | 'images': [{'uri': 'gone.png'}], 'textures': [{'source': 0}], 'materials': [{'emissiveTexture': {'index': 0}, | :2 | 'gone.png'
            'materials': [{  | 'images': [{'uri': 'https://example.invalid/a.png'}], 'textures': [{'source': 0}], 'materials': [{'emissiveTexture': {'index': 0}, | :2 | nothing is fetched
            """)
    void mistakesAreNamedAndPlaced(String right, String wrong, String place, String cause) {
        var _ = gltf.accessor(
                "'bufferView': " + gltf.bytes("", 0, 1, 4) + ", 'componentType': 5121, 'type': 'SCALAR', 'count': 3");
        var _ = gltf.floats("VEC3", 0, 0, Double.NaN);
        var _ = gltf.accessor("'bufferView': 0, 'componentType': 5126, 'type': 'VEC3', 'count': 2000000000");
        var _ = gltf.accessor("'componentType': 5126, 'type': 'VEC3', 'count': 2000000000");
        assertThat(complaint(() -> model(PLAIN.replace(right, wrong))))
                .startsWith("model.gltf" + place)
                .contains(cause);
    }

    @Test
    void truncatedFilesSaySo() {
        byte[] whole = gltf.binary(PLAIN);
        write("cut.glb", Arrays.copyOf(whole, whole.length - 1));
        assertThat(complaint(() -> Scenes.load("cut.glb", folder, Map.of())))
                .startsWith("cut.glb: the file is truncated");
        write("cut.bin", new byte[7]);
        assertThat(complaint(() -> load("a.gltf", gltf.text(PLAIN, "cut.bin"), Map.of())))
                .startsWith("a.gltf:5 (buffers[0]): the buffer is truncated");
    }

    private Scene model(String body) {
        return load("model.gltf", gltf.text(body), Map.of());
    }

    private Scene model(String body, String variable, String value) {
        return load("model.gltf", gltf.text(body), Map.of(variable, value));
    }

    private static Mesh mesh(Scene scene) {
        return (Mesh) scene.shapes().getFirst().geometry();
    }
}
