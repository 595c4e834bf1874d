package org.twinlux.cpu.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.twinlux.core.testing.Palette.rgb;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.cpu.trace.WideScene;

class PhotonTracerTest {
    private static final int PHOTONS = 8192;

    @Test
    void rouletteKeepsTheLargestChannel() {
        assertThat(PhotonTracer.survival(Vec3.ONE, new Vec3(0.5f, 0.25f, 0.1f))).isEqualTo(0.5f);
        List<Vec3> powers = powers(trace(room(rgb(0.5, 0.25, 0.1)), "bounces=2", "culling=false"));
        Vec3 first = powers.getFirst();
        List<Vec3> survivors =
                powers.stream().filter(p -> p.y() < 0.75f * first.y()).toList();
        assertThat((double) survivors.size()).isCloseTo(PHOTONS / 2.0, withinPercentage(3));
        assertThat(survivors)
                .allMatch(p -> p.over(first).minus(new Vec3(1, 0.5f, 0.2f)).length() < 1e-3);
    }

    @Test
    void warpedPhotonsStartEquallyBrightAndCarryTheReflectedFlux() {
        // Each face has as much of one colour as of the other.
        Texture checks = new Texture.Checkerboard(rgb(0.8, 0.8, 0.8), rgb(0.1, 0.1, 0.1), Transform.IDENTITY);
        List<Vec3> powers = powers(trace(room(checks), "bounces=1", "culling=false", "rsm-size=64"));
        assertThat(powers).hasSize(PHOTONS);
        float first = powers.getFirst().luminance();
        assertThat(powers).allMatch(p -> Math.abs(p.luminance() / first - 1) < 1e-3);
        assertThat((double) first * PHOTONS).isCloseTo(4 * Math.PI * 0.45, withinPercentage(1));
    }

    @Test
    void aClosedGreyRoomStoresSevenPhotonsForFour() {
        Bench bench = trace(room(Texture.of(0.5)), "culling=false");
        assertThat((double) bench.store().size()).isCloseTo(1.75 * PHOTONS, withinPercentage(1));
    }

    @Test
    void tileCountsAddUpToWhatCullingLeaves() {
        Bench bench = trace(room(Texture.of(0.5)).film(40, 20));
        int counted = 0;
        for (int tile = 0; tile < 6; tile++) {
            counted += bench.store().countAround(16 * (tile % 3), 16 * (tile / 3));
        }
        assertThat(counted).isEqualTo(bench.store().size()).isBetween(100, PHOTONS / 4);
    }

    @Test
    void neitherALonePlaneNorABlackRoomStoresAny() {
        Stage plane = new Stage()
                .add(Shape.of("plane", Mesh.RECTANGLE, Stage.at(0, 0, 1, 1), Palette.diffuse(0.5))
                        .flipped())
                .add(new Light.Point(new Vector3d(), Vec3.ONE));
        assertThat(trace(plane, "culling=false").store().size()).isZero();
        assertThat(trace(room(Texture.of(0)), "culling=false").store().size()).isZero();
    }

    private static Stage room(Texture albedo) {
        return new Stage()
                .add(Shape.of("room", Mesh.CUBE, Transform.IDENTITY, new Material.Diffuse(albedo))
                        .flipped())
                .add(new Light.Point(new Vector3d(), Vec3.ONE));
    }

    /** On one thread, so that the store keeps the photons' order. */
    private static Bench trace(Stage stage, String... settings) {
        Bench bench = Bench.of(
                stage,
                Stream.concat(Stream.of("photons=" + PHOTONS), Stream.of(settings))
                        .toArray(String[]::new));
        ShadowMaps maps = new ShadowMaps(bench.plan());
        PhotonTracer tracer =
                new PhotonTracer(bench.frame(), WideScene.of(bench.frame().scene()), maps, bench.store());
        IntStream.range(0, bench.plan().texels()).forEach(tracer::renderTexel);
        maps.sumPyramids();
        IntStream.range(0, PHOTONS).forEach(tracer::trace);
        return bench;
    }

    private static List<Vec3> powers(Bench bench) {
        Photon photon = new Photon();
        List<Vec3> powers = new ArrayList<>();
        for (int i = 0; i < bench.store().size(); i++) {
            bench.store().load(i, photon);
            powers.add(photon.power.get());
        }
        return powers;
    }
}
