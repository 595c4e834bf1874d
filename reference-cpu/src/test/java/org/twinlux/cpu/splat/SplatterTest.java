package org.twinlux.cpu.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.camera.Projection;

class SplatterTest {
    private static final float DEPTH = 5;
    private static final Vec3 COLOR = new Vec3(1, 0.3f, 0.01f);

    @Test
    void theWorkedExampleHasItsKernel() {
        Bench bench = Bench.of(wall(1920, 1080), "photons=50");
        Photon photon = photon(Vec3.ONE);
        photon.length = bench.plan().lengths().maxLength() / 2;
        bench.offer(photon, 50);
        Ellipsoid kernel = new Ellipsoid(bench.frame(), bench.store());
        assertThat(kernel.fit(0)).isTrue();
        assertThat(kernel.radius / (4 * 0.5)).isCloseTo(0.006825, withinPercentage(0.05));
        assertThat(kernel.stretch).isCloseTo(2, within(1e-3f));
        assertThat(1.0 / kernel.irradiance.x).isCloseTo(0.001171, withinPercentage(0.05));
    }

    @ParameterizedTest
    @CsvSource({
        "kernel=box, half-resolution=false",
        "kernel=box, block-depth=both",
        "kernel=cone, block-depth=alternate",
        "kernel=epanechnikov, stretch-scaling=false",
        "kernel=gaussian, thickness=1"
    })
    void onePhotonOnAPlaneLeavesItsPower(String kernel, String other) {
        Bench bench = Bench.of(wall(256, 256), kernel, other, "kernel-scale=6");
        bench.offer(photon(COLOR), 1);
        assertThat(flux(bench).over(COLOR).minus(Vec3.ONE).abs().max()).isLessThan(0.02f);
    }

    @ParameterizedTest
    @ValueSource(floats = {1e-25f, 1, 1e20f})
    void aPileOfPhotonsNeitherOverflowsNorChangesHue(float power) {
        String[] settings = {"photons=100000", "density-scaling=false", "radius=0.01", "kernel=gaussian"};
        Bench one = Bench.of(wall(32, 32), settings);
        Bench pile = Bench.of(wall(32, 32), settings);
        one.offer(photon(COLOR), 1);
        pile.offer(photon(COLOR.times(power)), 100_000);
        Vec3 ratio = flux(pile).over(flux(one)).times(1e-5f / power);
        assertThat(ratio.minus(Vec3.ONE).abs().max()).isLessThan(3e-4f);
    }

    @Test
    void aRecordKeepsDirectionsAllRound() {
        Random random = new Random(1);
        Photon photon = new Photon();
        int[] words = new int[Photon.WORDS];
        for (int i = 0; i < 1000; i++) {
            Vec3 direction = D3.onSphere(random).rounded();
            photon.normal.set(direction);
            photon.wi.set(direction.negated());
            photon.pack(words, 0);
            photon.unpack(words, 0);
            assertThat(photon.normal.get().minus(direction).length()).isLessThan(1e-4f);
            assertThat(photon.wi.get().plus(direction).length()).isLessThan(1e-4f);
        }
    }

    private static Stage wall(int width, int height) {
        return new Stage()
                .camera(Camera.pinhole(Transform.translate(0, 0, -DEPTH), 60, Camera.FovAxis.Y))
                .film(width, height)
                .add(Mesh.RECTANGLE, Stage.facingDown(0, 0, 0, 4), Palette.BLACK);
    }

    /** It arrives at 60 degrees. */
    private static Photon photon(Vec3 power) {
        Photon photon = new Photon();
        photon.position.set(0.3f, 0.2f, 0);
        photon.power.set(power);
        photon.normal.set(0, 0, -1);
        photon.wi.set(Vec3.of(0.8 * Math.sqrt(0.75), 0.6 * Math.sqrt(0.75), -0.5));
        photon.length = 100;
        return photon;
    }

    /** Splats the stored photons onto the wall, and integrates their irradiance. */
    private static Vec3 flux(Bench bench) {
        SplatPlan plan = bench.plan();
        Cells cells = new Cells(plan);
        float[] guide = new float[Plane.CHANNELS * plan.film().pixels()];
        Arrays.fill(guide, DEPTH);
        for (int row = 0; row < plan.cellsY(); row++) {
            cells.place(row, new Projection(bench.frame().view()), guide);
        }
        try (Workers workers = new Workers(2)) {
            new Splatter(bench.store(), cells, plan.capacity()).splat(bench.frame(), workers, 2);
        }
        float area = Floats.square(DEPTH * bench.frame().view().pitch() * (1 << plan.cellShift()));
        return IntStream.range(0, plan.cells())
                .mapToObj(cell -> cells.sum(cell, 0))
                .reduce(Vec3.ZERO, Vec3::plus)
                .times(area);
    }
}
