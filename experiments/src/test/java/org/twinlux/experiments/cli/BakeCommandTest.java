package org.twinlux.experiments.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;

import de.javagl.jgltf.model.AccessorFloatData;
import de.javagl.jgltf.model.AccessorIntData;
import de.javagl.jgltf.model.GltfModel;
import de.javagl.jgltf.model.MeshPrimitiveModel;
import de.javagl.jgltf.model.NodeModel;
import de.javagl.jgltf.model.io.GltfModelReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.math.Vec3;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.text.Json;

class BakeCommandTest extends CommandTest {
    private static final Vec3 LAMP = new Vec3(21, 2, -0.5f);
    private static final String SCENE = """
            camera: {fov: 40, to-world: {look-at: {origin: [20, 3, 3], target: [20, 0, 0]}}}
            shapes:
              - {name: floor, type: rectangle, to-world: [scale: [2, 1, 1], rotate-x: -90, translate: [20, 0, 0]]}
              - {name: lamp, type: sphere, center: [21, 2, -0.5], radius: 0.1, radiance: 100}
            lights: [{type: point, position: [20, 1, 0], intensity: 3, range: 5}]
            """;

    @BeforeEach
    void useTheRealMethods() {
        methods = Methods.installed();
    }

    private Outcome bake(Path scene, Path into, Object... options) {
        Object[] arguments = {"bake", scene, "-o", into, "--spp", 1, "--set", "texels=900", "--set", "probes=3"};
        return twinlux(Stream.concat(Stream.of(arguments), Stream.of(options)).toArray());
    }

    private Path scene() throws IOException {
        return Files.writeString(folder.resolve("lit.yaml"), SCENE);
    }

    /** The sphere's light, pi L (r / d)^2 cos, is in the map. The point light is left to the engine. */
    @Test
    void theModelsSecondUvsFindTheIrradianceOfTheirPlace() throws IOException {
        bake(scene(), results()).succeeded();
        Image map = ImageFiles.read(results().resolve("lightmap.exr")).color();
        GltfModel model = new GltfModelReader().read(results().resolve("scene.glb"));
        NodeModel floor = model.getNodeModels().getFirst();
        MeshPrimitiveModel mesh =
                floor.getMeshModels().getFirst().getMeshPrimitiveModels().getFirst();
        for (int triangle = 0; triangle < 2; triangle++) {
            for (Vec3 weights :
                    new Vec3[] {new Vec3(.6f, .2f, .2f), new Vec3(.2f, .6f, .2f), new Vec3(.2f, .2f, .6f)}) {
                Vec3 point = between(mesh, "POSITION", triangle, weights).plus(Vec3.load(floor.getTranslation(), 0));
                Vec3 uv = between(mesh, "TEXCOORD_1", triangle, weights);
                double expected =
                        Math.PI * LAMP.y() / Math.pow(LAMP.minus(point).length(), 3);
                assertThat((double) map.get((int) (uv.x() * map.width()), (int) (uv.y() * map.height()), 0))
                        .isCloseTo(expected, withinPercentage(6));
            }
        }
        assertThat(model.getExtensionsModel().getExtensionsUsed()).contains("KHR_lights_punctual");
    }

    private static Vec3 between(MeshPrimitiveModel mesh, String attribute, int triangle, Vec3 weights) {
        var indices = (AccessorIntData) mesh.getIndices().getAccessorData();
        var values = (AccessorFloatData) mesh.getAttributes().get(attribute).getAccessorData();
        float[] sum = new float[3];
        for (int corner = 0; corner < 3; corner++) {
            for (int axis = 0; axis < values.getNumComponentsPerElement(); axis++) {
                sum[axis] += weights.get(corner) * values.get(indices.get(3 * triangle + corner), axis);
            }
        }
        return Vec3.load(sum, 0);
    }

    @Test
    void theManifestDescribesTheVolume() throws IOException {
        bake(scene(), results(), "--set", "sh-band=2").succeeded();
        var volume = Json.MAPPER.readTree(results().resolve("bake.json")).at("/volumes/0");
        var layers = ImageFiles.read(results().resolve(volume.get("file").asString()));
        assertThat(layers.named()).hasSize(8);
        assertThat(layers.color().width()).isEqualTo(volume.at("/counts/0").asInt());
        assertThat(volume.at("/first/0").asDouble() + volume.at("/spacing/0").asDouble())
                .isCloseTo(20, withinPercentage(0.01));
    }

    @Test
    void itReplacesOnlyAnEarlierBakeAndNeverItsScene() throws IOException {
        Path own = Files.writeString(folder.resolve("scene.glb"), "mine");
        bake(scene(), folder).failed(2, "scene.glb", "not from a bake");
        assertThat(own).hasContent("mine");
        bake(scene(), results()).succeeded();
        bake(scene(), results()).succeeded();
        bake(results().resolve("scene.glb"), results()).failed(2, "its own scene");
    }

    @Test
    void aMethodWithoutLightMapsIsRefused() throws IOException {
        twinlux("bake", scene(), "-o", results(), "--method", "path").failed(2, "makes no light maps");
        assertThat(results()).doesNotExist();
    }
}
