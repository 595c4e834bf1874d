package org.twinlux.experiments.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.experiments.lightmap.Bakes.numbers;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.lightmap.Reduction;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Baking;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;

class CpuLightmapTest extends LightmapChecks {
    private static final CompiledScene YARD = Bakes.yard().compile();
    private static final Layers TRUTH = new Twin(Methods.installed().find(Methods.PATH, Backend.CPU))
            .render(Twin.job(CompiledScene.of(Reduction.of(YARD.source()))), 256, "max-depth=5");

    CpuLightmapTest() {
        super(Backend.CPU);
    }

    /** A third of the light is baked, so the margin holds that part to 5%. */
    @ParameterizedTest
    @ValueSource(strings = {"caches=true", "caches=false", "cosine=false", "next-event=false", "cache-resolution=2"})
    void itAgreesWithThePathTracerOnTheReducedScene(String setting) {
        try (LightmapRun run = bakes.bake(
                YARD, 4, "texels=700", "view-priority=false", "paths=9", "max-depth=5", "view-samples=32", setting)) {
            assertThat(run.layers().color().mean().sum())
                    .isCloseTo(TRUTH.color().mean().sum(), withinPercentage(1.5));
            assertThat(run.layers().layer("indirect").mean().sum())
                    .isGreaterThan(0.3f * TRUTH.color().mean().sum());
        }
    }

    /** Only the lamp's own glow and the punctual lights are then left to the view. */
    @ParameterizedTest
    @ValueSource(strings = {"next-event=true", "next-event=false"})
    void theMapCanHoldTheDirectLightOfEmitters(String setting) {
        String[] settings = {
            "texels=700", "view-priority=false", "paths=9", "max-depth=5", setting, "bake-emitters=false"
        };
        try (LightmapRun apart = bakes.bake(YARD, 4, settings)) {
            settings[5] = "bake-emitters=true";
            try (LightmapRun held = bakes.bake(YARD, 4, settings)) {
                assertThat(held.layers().color().mean().sum())
                        .isCloseTo(apart.layers().color().mean().sum(), withinPercentage(1.5));
                assertThat(held.layers().layer("direct").mean().sum())
                        .isLessThan(0.9f * apart.layers().layer("direct").mean().sum());
            }
        }
    }

    /** With a budget that nothing fits, an iteration adds one sample. */
    @Test
    void cachesTakeNoMoreSamplesThanTheyNeedOrTheBudgetAllows() {
        try (LightmapRun free = bakes.bake(YARD, 2, "local-samples=12", "paths=1");
                LightmapRun pressed = bakes.bake(YARD, 2, "local-samples=12", "paths=1", "budget-ms=1e-6")) {
            assertThat(mostSamples(free, Store.AREA)).isEqualTo(12);
            assertThat(mostSamples(free, Store.POINT)).isEqualTo(4);
            assertThat(mostSamples(pressed, Store.AREA)).isEqualTo(2);
        }
    }

    private static double mostSamples(LightmapRun run, Store cache) {
        float[] means = run.read(cache);
        return IntStream.range(0, means.length / 4)
                .mapToDouble(t -> means[4 * t + 3])
                .max()
                .orElseThrow();
    }

    @Test
    void theLightHashChangesNothingButTheLightsQueried() {
        try (LightmapRun hashed = bakes.bake(YARD, 2)) {
            for (String setting : List.of("light-hash=false", "hash-size=1", "hash-size=7")) {
                try (LightmapRun other = bakes.bake(YARD, 2, setting)) {
                    assertThat(other.read(Store.TALLIES)).isEqualTo(hashed.read(Store.TALLIES));
                    assertThat(other.layers().color().values())
                            .isEqualTo(hashed.layers().color().values());
                    assertThat(other.layers().layer("lights-queried").mean().x())
                            .isGreaterThan(hashed.layers()
                                    .layer("lights-queried")
                                    .mean()
                                    .x());
                }
            }
        }
    }

    @Test
    void theDisplayCopyLeavesTheBakeAloneAndStaysWithinCharts() {
        try (LightmapRun shown = bakes.bake(YARD, 3, "preview=true", "caches=false");
                LightmapRun raw = bakes.bake(YARD, 3, "denoise=0", "dilation=0", "caches=false")) {
            float[] filtered = shown.maps().color().values();
            float[] means = raw.maps().color().values();
            assertThat(shown.read(Store.TALLIES)).isEqualTo(raw.read(Store.TALLIES));
            assertThat(filtered).isNotEqualTo(means);
            int[] charts = shown.atlas().charts();
            float[] brightest = new float[Arrays.stream(charts).max().orElseThrow() + 2];
            IntStream.range(0, charts.length)
                    .forEach(t -> brightest[charts[t] + 1] = Math.max(brightest[charts[t] + 1], means[3 * t]));
            assertThat(IntStream.range(0, charts.length))
                    .allMatch(t -> filtered[3 * t] <= 1.00001f * brightest[charts[t] + 1]);
        }
    }

    @Test
    void theDenoiserLowersTheErrorOfFewPaths() {
        try (LightmapRun truth = bakes.bake(YARD, 1, "texels=700", "scored-only=true", "paths=90", "denoise=0");
                LightmapRun noisy = bakes.bake(YARD, 1, "texels=700", "view-priority=false", "paths=4", "denoise=0");
                LightmapRun smooth = bakes.bake(YARD, 1, "texels=700", "view-priority=false", "paths=4")) {
            Image visible = truth.gauge("texels");
            assertThat(Twin.difference(smooth.gauge("texels"), visible))
                    .isLessThan(0.6 * Twin.difference(noisy.gauge("texels"), visible));
        }
    }

    @Test
    void aRayQueuesAtMostOneTexelAndNoTexelTwice() {
        for (int texels : new int[] {20, 3000}) {
            try (LightmapRun run = bakes.bake(YARD, 1, "view-stride=4", "caches=false", "texels=" + texels)) {
                Layers maps = run.maps();
                assertThat(numbers(maps.layer("scheduled")).sum()).isBetween(1.0, 16 * 12 / 16.0);
                assertThat(numbers(maps.layer("paths")).distinct()).containsExactlyInAnyOrder(0.0, 16.0);
            }
        }
    }

    /** Under an open sky every path finds the same light. */
    @Test
    void convergedTexelsAreCulledAfterFourBuckets() {
        CompiledScene plane = new Stage()
                .camera(new D3(0, 0, 3), D3.ZERO, 30)
                .add(Mesh.RECTANGLE, Transform.IDENTITY, diffuse(0.5))
                .sky(1)
                .compile();
        for (boolean culling : new boolean[] {true, false}) {
            try (LightmapRun run =
                    bakes.bake(plane, 5, "texels=9", "view-priority=false", "paths=60", "culling=" + culling)) {
                assertThat(numbers(run.maps().layer("paths")).distinct())
                        .containsExactlyInAnyOrder(0.0, culling ? 180.0 : 300.0);
                assertThat(numbers(run.maps().layer("converged")).sum())
                        .isEqualTo(run.atlas().texels());
            }
        }
    }

    /** No iteration takes a nanosecond or a day, so the controller's steps are known. */
    @Test
    void aBudgetScalesThePaths() {
        String[] settings = {
            "view-priority=false",
            "caches=false",
            "texels=20",
            "paths=40",
            "max-paths=50",
            "budget-ms=1e-6",
            "controller=published"
        };
        try (LightmapRun run = bakes.bake(YARD, 2, settings)) {
            assertThat(numbers(run.maps().layer("paths")).max().orElseThrow()).isBetween(49.0, 50.0);
        }
        settings[5] = "budget-ms=1e8";
        try (LightmapRun run = bakes.bake(YARD, 4, settings)) {
            assertThat(numbers(run.maps().layer("paths")).max().orElseThrow())
                    .isBetween(40.0 + 44 + 49 + 50, 40.0 + 45 + 50 + 50);
        }
    }

    @Test
    void threadsResumingAndRestartingLeaveNoMark() {
        Job job = Twin.job(Bakes.busyYard().compile());
        try (LightmapRun whole = bakes.start(job.withThreads(1), "local-samples=32");
                LightmapRun first = bakes.start(job.withThreads(3), "local-samples=32");
                LightmapRun second = bakes.start(job.withSeed(Seed.of(9)), "local-samples=32")) {
            Layers expected = Twin.finish(whole, 5);
            Twin.finish(first, 3);
            second.advance(4);
            second.restart(job.seed());
            Twin.assertIdentical(Twin.finish(second, 5), expected);
            second.restore(first.save());
            Twin.assertIdentical(Twin.finish(second, 2), expected);
        }
    }

    /** A globe stands in for a cube that it does not even touch. */
    @Test
    void aMeshIsLitByItsProxysTexels() {
        Shape cube = Shape.of("cube", Mesh.CUBE, Transform.IDENTITY, diffuse(0.5))
                .withBaking(new Baking(1, true, Soup.globe(5, 8)));
        CompiledScene scene = new Stage()
                .camera(new D3(0, 0, 5), D3.ZERO, 20)
                .film(6, 6)
                .add(cube)
                .sky(1)
                .compile();
        try (LightmapRun run = bakes.bake(scene, 1, "view-priority=false", "probes=0")) {
            assertThat(run.layers().color().mean().x()).isCloseTo(0.5f, withinPercentage(1));
        }
    }

    @Test
    void movingObjectsNeedProbes() {
        assertThatThrownBy(() -> bakes.bake(Bakes.busyYard().compile(), 1, "probes=0"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("moving=edit");
    }
}
