package org.twinlux.experiments.truth;

import static org.twinlux.core.testing.Palette.beckmann;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.glass;
import static org.twinlux.core.testing.Palette.gold;
import static org.twinlux.core.testing.Palette.mask;
import static org.twinlux.core.testing.Palette.mirror;
import static org.twinlux.core.testing.Palette.plastic;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

/** The CPU twin against an integrator that shares no code with it. */
class NaiveTest {
    private static final int MAX_DEPTH = 5;

    @Test
    void theCpuTwinAgrees() {
        compare(4096, 0.15, 0.025);
    }

    @Test
    @Tag("long")
    void theCpuTwinAgreesClosely() {
        compare(1 << 17, 0.03, 0.005);
    }

    private static void compare(int samples, double pixelResolution, double wholeResolution) {
        CompiledScene scene = alcove().compile();
        NaiveTracer naive = new NaiveTracer(scene.source());
        Replicates plain = new Replicates(IntStream.range(0, Replicates.COUNT)
                .parallel()
                .mapToObj(seed -> naive.render(seed, samples, MAX_DEPTH))
                .toList());
        Twins.CPU
                .replicate(Twin.job(scene), samples / 2, "max-depth=" + MAX_DEPTH)
                .assertAgrees(plain, pixelResolution, wholeResolution);
    }

    /** One object in each pixel, on a floor beside a wall, under large lights. */
    private static Stage alcove() {
        List<Material> materials = List.of(
                gold(null),
                gold(ggx(0.4)),
                gold(beckmann(0.5)),
                glass(1.5, null),
                new Material.Dielectric(1.5f, rgb(1, 0.8, 0.9), rgb(0.7, 1, 0.9), null),
                glass(2.4, ggx(0.9)),
                Palette.pane(1.5),
                plastic(rgb(0.8, 0.3, 0.2), true, null),
                plastic(rgb(0.2, 0.5, 0.8), false, ggx(0.3)),
                new Material.TwoSided(diffuse(0.9), gold(ggx(0.5))),
                mask(0.6, twoSided(diffuse(0.8))),
                new Material.Blend(Texture.of(0.3), diffuse(0.4), mirror(null)));
        Stage stage = new Stage()
                .camera(new D3(0, -1, 6), D3.ZERO, 38)
                .film(4, 3)
                .add(Mesh.RECTANGLE, at(0, 0, 0, 3), new Material.Diffuse(rgb(0.7, 0.6, 0.5)))
                .add(
                        Mesh.RECTANGLE,
                        Transform.rotate(0, 1, 0, 90).then(at(-2.2, 0, 1, 2)),
                        new Material.Diffuse(rgb(0.8, 0.3, 0.3)))
                .add(Shape.of("panel", Mesh.RECTANGLE, facingDown(0, 2.8, 2, 1.5), diffuse(0.5))
                        .emitting(rgb(3, 2, 1)))
                .lamp(Quadric.SPHERE, at(3.5, 0, 1.5, 1.2), 2)
                .lamp(Quadric.DISK, facingDown(0, -3, 1.5, 1.4), 2)
                .add(new Light.Environment(Palette.noise(7, 5, 2), 1.5f, Transform.rotate(1, 2, 3, 70)));
        for (int i = 0; i < materials.size(); i++) {
            Geometry form = i == 4 ? Mesh.CUBE : i == 5 ? Quadric.DISK : i == 9 ? Quadric.CYLINDER : Quadric.SPHERE;
            Transform pose = Transform.scale(1, 0.8, i == 4 ? 0.4 : 0.9).then(Transform.rotate(1, i, 3, 40));
            Shape shape = Shape.of("object", form, pose, materials.get(i));
            stage.add(new Instance(
                    new Instance.Group(List.of(shape)),
                    at(i % 4 - 1.5, Math.floor(i / 4.0) - 1, 0.5, i == 4 ? 0.3 : 0.45)));
        }
        return stage;
    }
}
