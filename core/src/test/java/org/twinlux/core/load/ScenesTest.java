package org.twinlux.core.load;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.twinlux.core.load.builtin.Generated;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;

class ScenesTest extends SceneFiles {
    @Test
    void everyBuiltInSceneLoadsAndHasALight() {
        assertThat(Scenes.builtIn()).containsKeys("room", "furnace").allSatisfy((name, description) -> {
            assertThat(description).isNotBlank();
            assertThat(builtIn(name))
                    .matches(scene -> !scene.lights().isEmpty()
                            || scene.shapes().stream().anyMatch(shape -> shape.radiance() != null));
        });
    }

    @Test
    void theStillLivesShowEveryKindOfMaterialAndQuadric() {
        Scene scene = builtIn("materials");
        assertThat(Stream.concat(scene.shapes().stream(), builtIn("layered").shapes().stream())
                        .flatMap(shape -> within(shape.material()))
                        .<Class<?>>map(Object::getClass))
                .contains(Stream.of(Material.class.getPermittedSubclasses())
                        .flatMap(kind -> kind.isSealed() ? Stream.of(kind.getPermittedSubclasses()) : Stream.of(kind))
                        .toArray(Class<?>[]::new));
        assertThat(scene.shapes()).extracting(Shape::geometry).contains(Quadric.values());
    }

    @Test
    void theLightsSceneShowsEveryOtherLight() {
        assertThat(builtIn("lights").lights())
                .hasExactlyElementsOfTypes(
                        Light.Point.class, Light.Spot.class, Light.Directional.class, Light.Constant.class);
    }

    @Test
    void generatedMeshesFaceOutwards() {
        for (String name : new String[] {"knot", "vase"}) {
            Mesh mesh = Generated.mesh(name);
            double volume = 0;
            for (int corner = 0; corner < mesh.indices().length; corner += 3) {
                Vec3 a = Vec3.load(mesh.positions(), 3 * mesh.indices()[corner]);
                Vec3 b = Vec3.load(mesh.positions(), 3 * mesh.indices()[corner + 1]);
                Vec3 c = Vec3.load(mesh.positions(), 3 * mesh.indices()[corner + 2]);
                Vec3 normal = b.minus(a).cross(c.minus(a));
                assertThat(normal.dot(Vec3.load(mesh.normals(), 3 * mesh.indices()[corner])))
                        .isPositive();
                volume += a.dot(normal) / 6;
            }
            assertThat(volume).as(name).isPositive();
        }
    }

    @Test
    void whatIsNoSceneIsExplained() {
        write("models/a.stl", TRIANGLE);
        assertThat(complaint(() -> builtIn("rooom"))).contains("nearest is 'room'");
        assertThat(complaint(() -> builtIn("gone.xml"))).isEqualTo("there is no file gone.xml");
        assertThat(complaint(() -> builtIn("models"))).contains("is a folder");
        assertThat(complaint(() -> builtIn("models/a.stl"))).contains("not a scene file");
        assertThat(complaint(() -> yaml(""))).isEqualTo("scene.yaml is empty");
    }

    private Scene builtIn(String name) {
        return Scenes.load(name, folder, Map.of());
    }

    private static Stream<Material> within(Material material) {
        return Stream.concat(Stream.of(material), material.children().stream().flatMap(ScenesTest::within));
    }
}
