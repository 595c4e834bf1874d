package org.twinlux.experiments.learning;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.gpu.testing.GpuTest;
import org.twinlux.gpu.testing.LongOnSoftware;

class CachesTest {
    private static final Twin CPU = Rooms.twin("realtime", Backend.CPU);

    /** A cache that ignored the depth limit would read up to 5. */
    @ParameterizedTest
    @ValueSource(strings = {"radiance", "probe"})
    void aFurnaceKeepsItsDepthLimitWithFewerRays(String cache) {
        Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.8).film(32, 32).compile());
        try (Run run = CPU.start(job, settings(cache, "max-depth=5 roulette=false cache-rate=0.5 samples=4"))) {
            run.advance(12);
            long before = run.cost().raysByClass().get("bounce");
            double sum = 0;
            for (int frame = 0; frame < 4; frame++) {
                sum += Twin.finish(run, 1).color().mean().y() / 4;
            }
            assertThat(sum).isCloseTo((1 - Math.pow(0.8, 5)) / 0.2, withinPercentage(2));
            long uncached = 4L * 4 * 3 * job.film().pixels();
            assertThat(run.cost().raysByClass().get("bounce") - before).isLessThan(uncached / 10);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"radiance", "probe"})
    void oldLightFades(String cache) {
        Stage stage = lit().animate(60, Stage.dimming(Track.Kind.LIGHT, 0, 1, 1, 1, 1, 1, 1, 1, 1, 0));
        try (Run run = CPU.start(Twin.job(stage.compile()), settings(cache, "cache-rate=1 cache-forgetting=0.2"))) {
            float on = Twin.finish(run, 8).color().mean().y();
            assertThat(Twin.finish(run, 1).color().mean().y()).isBetween(0.05f * on, 0.8f * on);
            assertThat(Twin.finish(run, 24).color().mean().y()).isLessThan(0.01f * on);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"radiance", "probe"})
    void aWallKeepsALitRoomsLightOut(String cache) {
        Transform slab = Transform.scale(0.05, 2, 2).then(Transform.translate(0.07, 0, 0));
        float[] means = new float[2];
        for (int side = 0; side < 2; side++) {
            Stage stage = Rooms.empty()
                    .add(Mesh.CUBE, slab, Palette.diffuse(0.6))
                    .add(new Light.Point(new Vector3d(0.6, 0, 0.5), Vec3.ONE))
                    .camera(new D3(side - 0.5, -0.8, 0), new D3(side - 0.5, 0, -0.8), 70);
            String[] settings = settings(cache, "cache-rate=1 cache-side=8 cache-forgetting=0");
            means[side] = CPU.render(stage, 100, settings).mean().y();
        }
        assertThat(means[0]).isLessThan(0.01f * means[1]);
    }

    @Test
    void probesStandInForRaysThatAreCutShort() {
        float whole =
                CPU.render(lit(), 1, settings("none", "samples=16")).mean().y();
        float cut = CPU.render(lit(), 1, settings("none", "samples=16 ray-range=0.1"))
                .mean()
                .y();
        float helped = CPU.render(lit(), 30, settings("probe", "ray-range=0.1 cache-rate=1 samples=2"))
                .mean()
                .y();
        assertThat(Math.abs(helped - whole)).isLessThan(0.25f * (whole - cut));
    }

    @ParameterizedTest
    @ValueSource(strings = {"radiance", "probe"})
    void framesAreReproducible(String cache) {
        Rooms.assertReproducible(CPU, Twin.job(lit().film(32, 24).compile()), 8, settings(cache, "cache-rate=1"));
    }

    @Test
    void aCacheOwnsUpToItsBiasAndRefusesWhatItCannotDo() {
        Job job = Twin.job(lit().compile());
        Map<String, String> cached = Map.of("denoiser", "none", "cache", "radiance");
        assertThat(Renderer.of(CPU.method(), cached, job.scene().source()).convergence())
                .isEqualTo(Method.Convergence.BIASED);
        assertThatThrownBy(() -> CPU.start(job, settings("probe", "direct=bsdf")))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("direct=bsdf");
        try (Run probes = CPU.start(job, settings("probe", "samples=1"));
                Run hash = CPU.start(job, settings("radiance", "samples=1"))) {
            assertThatThrownBy(() -> hash.restore(probes.save())).hasMessageContaining("other settings");
        }
    }

    @Test
    @GpuTest
    void theTwinsLearnTheSameRadiance() {
        assertTwinsAgree("radiance");
    }

    @Test
    @GpuTest
    @LongOnSoftware
    void theTwinsLearnTheSameProbes() {
        assertTwinsAgree("probe");
    }

    private static void assertTwinsAgree(String cache) {
        Rooms.assertTwinsAgree("realtime", Twin.job(lit().compile()), 8, settings(cache, "cache-rate=1 cache-side=4"));
    }

    private static Stage lit() {
        return Rooms.empty().add(new Light.Point(new Vector3d(0.2, 0.1, 0.5), Vec3.ONE));
    }

    private static String[] settings(String cache, String others) {
        return ("denoiser=none cache=" + cache + " " + others).split(" ");
    }
}
