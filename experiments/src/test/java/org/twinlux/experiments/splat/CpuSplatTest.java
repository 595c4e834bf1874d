package org.twinlux.experiments.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Soup;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;

class CpuSplatTest extends SplatChecks {
    /** A value other than the default for every parameter. */
    static final List<String> CHANGES = List.of(
            "max-depth=4",
            "average=true",
            "photons=1000",
            "bounces=2",
            "first-segment=traced",
            "rsm-size=8",
            "warping=false",
            "roulette=false",
            "new-paths=false",
            "culling=false",
            "kernel=gaussian",
            "length-scaling=false",
            "density-scaling=false",
            "stretch-scaling=false",
            "kernel-scale=3",
            "tile=5",
            "max-length=0.5",
            "min-radius=0.019",
            "max-radius=0.01",
            "radius=0.01",
            "max-stretch=2",
            "thickness=1",
            "half-resolution=false",
            "block-depth=alternate",
            "history=0.3",
            "history-source=spatial",
            "sigma-depth=3",
            "sigma-normal=4",
            "spatial-passes=3",
            "gamma=1",
            "shading-normals=false",
            "power=2",
            "direct-history=0.2");

    CpuSplatTest() {
        super(Backend.CPU);
    }

    /** A room with a smooth-shaded ball. */
    static Job globe() {
        return Twin.job(room(Transform.IDENTITY, 1)
                .film(23, 17)
                .add(Soup.globe(5, 8), Stage.at(0.1, 0, 0.6, 0.3), Palette.diffuse(0.8))
                .compile());
    }

    @Test
    void everyParameterChangesTheImage() {
        assertThat(CHANGES.stream().map(change -> change.substring(0, change.indexOf('='))))
                .containsExactlyElementsOf(Parameters.fields(SplatParameters.class).stream()
                        .map(Parameters.Field::name)
                        .toList());
        Job job = globe();
        for (String change : CHANGES) {
            // The fixed radius matters only without density scaling.
            String[] base = change.startsWith("radius") ? new String[] {"density-scaling=false"} : new String[0];
            String[] changed = Stream.concat(Stream.of(base), Stream.of(change)).toArray(String[]::new);
            assertThat(twin.render(job, 2, changed).color().values())
                    .as(change)
                    .isNotEqualTo(twin.render(job, 2, base).color().values());
        }
    }

    @Test
    void mapsAndTracedEmissionGiveThePathTracersIndirectLight() {
        Job job = Twin.job(room(Transform.IDENTITY, 1)
                        .camera(Camera.pinhole(Transform.IDENTITY, 50, Camera.FovAxis.X))
                        .film(16, 16)
                        .add(new Light.Spot(Stage.at(0.3, 0, 0, 1), Vec3.all(9), 20, 70, Palette.WHITE))
                        .compile())
                .withAllLayers();
        Twin path = new Twin(Methods.installed().find(Methods.PATH, Backend.CPU));
        double expected =
                path.render(job, 128, "max-depth=5").layer("indirect").mean().y();
        for (String start : List.of("first-segment=rsm", "first-segment=traced")) {
            Image indirect = twin.render(job, 12, start, "photons=12000", "culling=false")
                    .layer("indirect");
            assertThat((double) indirect.mean().y()).as(start).isCloseTo(expected, withinPercentage(3));
        }
    }

    @Test
    void nineTenthsOfAChangeOfLightArriveIn45Frames() {
        double[] greys = IntStream.rangeClosed(0, 20)
                .mapToDouble(frame -> frame < 20 ? 1 : 0)
                .toArray();
        Job job = animated(room(Transform.IDENTITY, 1).film(8, 8), Stage.dimming(Track.Kind.LIGHT, 0, greys));
        try (Run run = twin.start(job, "photons=1000")) {
            Image before = Twin.finish(run, 20).layer("temporal");
            Image after = Twin.finish(run, 45).layer("temporal");
            assertThat((double) after.mean().y() / before.mean().y())
                    .isCloseTo(Math.pow(0.95, 45), withinPercentage(0.5));
        }
    }

    @Test
    void historyDividesTheVarianceBy39() {
        Job job = Twin.job(Sets.furnace(Mesh.CUBE, 0.5).film(16, 16).compile()).withAllLayers();
        List<Layers> frames = new ArrayList<>();
        try (Run run = twin.start(job, "photons=500", "kernel-scale=1", "spatial-passes=0")) {
            run.advance(60);
            for (int frame = 0; frame < 1000; frame++) {
                frames.add(Twin.finish(run, 1));
            }
        }
        // The mean of 1000 frames takes a thousandth of one frame's variance out of both.
        assertThat(variance(frames, "temporal") / variance(frames, "splatted"))
                .isCloseTo(1 / 39.0 - 1 / 1000.0, withinPercentage(10));
    }

    @Test
    void shallowDepthsShowNothingThenEmittersThenDirectLight() {
        Stage furnace = Sets.furnace(Mesh.CUBE, 0.5).film(16, 16);
        double[] expected = {0, 1, 1.5};
        for (int depth = 0; depth < expected.length; depth++) {
            assertThat((double)
                            twin.render(furnace, 8, "max-depth=" + depth).mean().y())
                    .isCloseTo(expected[depth], within(0.01));
        }
        assertThat(twin.render(new Stage().film(3, 3).sky(2), 2).values()).containsOnly(2);
    }

    @ParameterizedTest
    @CsvSource({"rsm-size=100, power of two", "min-radius=0.5, max-radius", "photons=2000000000, times bounces"})
    void badSettingsAreRefused(String setting, String message) {
        assertThatThrownBy(() -> twin.render(globe(), 1, setting))
                .isInstanceOf(InputException.class)
                .hasMessageContaining(message);
    }

    /** Over time, summed over the pixels. */
    private static double variance(List<Layers> frames, String layer) {
        return IntStream.range(0, frames.getFirst().color().pixels())
                .mapToDouble(pixel -> {
                    double[] values = frames.stream()
                            .mapToDouble(
                                    frame -> frame.layer(layer).color(pixel).y())
                            .toArray();
                    double mean = Arrays.stream(values).average().orElseThrow();
                    return Arrays.stream(values)
                            .map(v -> (v - mean) * (v - mean))
                            .sum();
                })
                .sum();
    }
}
