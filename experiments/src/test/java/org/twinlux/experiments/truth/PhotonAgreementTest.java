package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Estimate;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

/**
 * Light from each emitter, through each material, as photons carry it and as the path tracer finds it. The camera sees a
 * wide patch in the middle of a plane, where a kernel that blurs the light loses none of it.
 */
class PhotonAgreementTest {
    private static final Material WHITE = diffuse(0.9);

    /** A ceiling, seen from below, that is lit only by what the plate under it scatters. */
    private static Stage ceilingOver(Mesh plate, Material material) {
        return new Stage()
                .camera(new D3(0, 0, 0.5), new D3(0, 0, 1), 100)
                .film(8, 8)
                .add(Mesh.RECTANGLE, facingDown(0, 0, 1, 1), WHITE)
                .add(plate, at(0, 0, 0, 1.5), material);
    }

    private static Stage lampOver(Mesh plate, Material material) {
        return ceilingOver(plate, material).lamp(Mesh.RECTANGLE, facingDown(0.9, 0, 0.4, 0.4), 5);
    }

    private static Stage lit(Light light) {
        return ceilingOver(Mesh.RECTANGLE, WHITE).add(light);
    }

    static Stream<Named<Stage>> stages() {
        Mesh square = Mesh.RECTANGLE;
        float[] leaning = {0.6f, 0, 0.8f, 0.6f, 0, 0.8f, 0.6f, 0, 0.8f, 0.6f, 0, 0.8f};
        Material.Relief tilt = new Material.Relief.Normals(rgb(0.85, 0.5, 0.85));
        Transform skew = Transform.scale(1, 0.5, 1).then(facingDown(0, 0, 0.9, 1));
        return Stream.of(
                Named.of(
                        "shading normals",
                        lampOver(new Mesh(square.positions(), leaning, null, square.indices(), false), WHITE)),
                Named.of("normal map", lampOver(square, new Material.Perturbed(tilt, true, true, WHITE))),
                Named.of("rough metal", lampOver(square, Palette.gold(ggx(0.3)))),
                Named.of("plastic", lampOver(square, Palette.plastic(rgb(0.2, 0.5, 0.8), true, ggx(0.15)))),
                Named.of("mask", lampOver(square, Palette.mask(0.5, WHITE))),
                Named.of(
                        "rough glass",
                        ceilingOver(square, Palette.glass(1.5, ggx(0.3))).lamp(square, at(0, 0, -0.3, 1), 1)),
                Named.of(
                        "ellipsoid",
                        ceilingOver(square, WHITE)
                                .lamp(Quadric.SPHERE, Transform.scale(1, 2, 0.5).then(at(1.3, 0, 0.4, 0.15)), 20)),
                Named.of(
                        "textured lamp",
                        ceilingOver(square, WHITE)
                                .add(Shape.of("lamp", Quadric.DISK, facingDown(1, 0, 0.4, 0.4), Palette.BLACK)
                                        .emitting(Palette.tiled(Palette.noise(4, 4, 1), 1)))),
                Named.of(
                        "skewed spot",
                        lit(new Light.Spot(skew, Vec3.ONE, 20, 60, Palette.tiled(Palette.noise(4, 4, 1), 1)))),
                Named.of("range", lit(new Light.Point(new Vector3d(0, 0, 0.6), Vec3.ONE, 1))),
                Named.of("sun", lit(new Light.Directional(new Vector3d(1, 0, -1), Vec3.ONE))),
                Named.of("sky", lit(new Light.Environment(Palette.noise(9, 6, 4), 1, Transform.IDENTITY))));
    }

    @ParameterizedTest
    @MethodSource("stages")
    void photonsCarryWhatThePathTracerFinds(Stage stage) {
        assertAgree(stage);
    }

    @Test
    void cameraPathsSplitAGlossyPlasticAndCrossMasks() {
        Material coated = Palette.plastic(rgb(0.2, 0.5, 0.8), false, ggx(0.1));
        assertAgree(lampOver(Mesh.RECTANGLE, WHITE)
                .add(Mesh.RECTANGLE, facingDown(0, 0, 0.8, 1), Palette.mask(0.6, coated)));
    }

    private static void assertAgree(Stage stage) {
        Estimate path = Twins.CPU.replicate(stage, 384, "max-depth=4").whole();
        Estimate photon = PhotonTest.CPU
                .replicate(stage, 16, "max-depth=4", "photons=2048", "radius=0.15")
                .whole();
        new Estimate(photon.mean(), Math.hypot(photon.margin(), path.margin())).assertIs("radiance", path.mean(), 0.05);
    }

    /** The twins trace the same photons, so they differ far less than two seeds do. */
    @Test
    @GpuTest
    @LongOnSoftware
    void theTwinsAgreeOnEveryFeature() {
        var job = Twin.job(Sets.everything().compile());
        Image cpu = PhotonTest.CPU.render(job, 4, "max-depth=6").color();
        Image gpu = PhotonTest.GPU.render(job, 4, "max-depth=6").color();
        long differing = IntStream.range(0, cpu.pixels())
                .filter(i -> cpu.color(i).minus(gpu.color(i)).abs().max()
                        > 1e-3 * cpu.color(i).max() + 1e-6)
                .count();
        assertThat(cpu.mean().min()).isGreaterThan(0.1f);
        assertThat(differing).isLessThan(cpu.pixels() / 50);
    }
}
