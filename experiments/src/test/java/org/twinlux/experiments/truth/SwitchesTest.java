package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.testing.Palette.WHITE;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.ggx;
import static org.twinlux.core.testing.Palette.gold;
import static org.twinlux.core.testing.Palette.mirror;
import static org.twinlux.core.testing.Palette.rgb;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Replicates;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.LongOnSoftware;

/** The switches change the noise and never the mean, on matte, glossy and mirror plates under lamps and a sky. */
@OnBothTwins
class SwitchesTest {
    private static final Map<Backend, Replicates> DEFAULTS = new EnumMap<>(Backend.class);

    private final Twin twin;

    SwitchesTest(Twin twin) {
        this.twin = twin;
    }

    /** {@code leastRatio} is what the switch must at least multiply the variance by, where theory says so. */
    @ParameterizedTest
    @CsvSource({
        "direct=mis-balance, 0",
        "direct=light, 1.2",
        "direct=bsdf, 1.2",
        "light-pick=uniform, 0",
        "roulette=false, 0",
        "roulette-patience=1, 1",
        "environment-sampling=uniform, 0",
        "sampler=independent, 1.2"
    })
    @LongOnSoftware
    void aSwitchKeepsTheMean(String setting, double leastRatio) {
        Replicates defaults = DEFAULTS.computeIfAbsent(
                twin.method().backend(), _ -> twin.replicate(plates(), SAMPLES, "max-depth=6"));
        Replicates switched = twin.replicate(plates(), SAMPLES, "max-depth=6", setting);
        switched.assertAgrees(defaults, 0.16, 0.04);
        assertThat(switched.variance() / defaults.variance()).isNotEqualTo(1).isGreaterThan(leastRatio);
    }

    @Test
    @LongOnSoftware
    void fourTimesTheIndependentSamplesHalveTheError() {
        Job job = Twin.job(Sets.furnace(Quadric.SPHERE, 0.5).film(128, 128).compile());
        try (Run run = twin.start(job, "sampler=independent", "roulette-from=1", "roulette-patience=1")) {
            double coarse = rootMeanSquareError(Twin.finish(run, 4).color(), 2);
            double fine = rootMeanSquareError(Twin.finish(run, 12).color(), 2);
            assertThat(coarse / fine).isCloseTo(2, within(0.08));
            assertThat(fine)
                    .as("as predicted by the variance layer")
                    .isCloseTo(Math.sqrt(run.layers().layer("variance").mean().x() / 16), within(0.03 * fine));
        }
    }

    @Test
    void layersDescribeTheFirstHitAndSplitTheLight() {
        Shape walls = Shape.of("walls", Mesh.CUBE, at(0, 0, 0, 3), new Material.Diffuse(rgb(0.5, 0.25, 0.75)))
                .emitting(WHITE)
                .flipped();
        Job job = Twin.job(new Stage()
                        .camera(D3.ZERO, new D3(3, 0, 4), 0.001)
                        .add(walls)
                        .compile())
                .withAllLayers();
        Layers layers = twin.render(job, 1 << 16, "max-depth=4", "roulette=false");
        assertThat(layers.layer("albedo").values()).containsExactly(new float[] {0.5f, 0.25f, 0.75f}, within(1e-6f));
        assertThat(layers.layer("normal").values()).containsExactly(new float[] {0, 0, -1}, within(1e-6f));
        assertThat(layers.layer("depth").values()).containsExactly(new float[] {3.75f}, within(1e-5f));
        Vec3 direct = layers.layer("direct").color(0);
        assertThat(direct.plus(layers.layer("indirect").color(0))
                        .minus(layers.color().color(0))
                        .length())
                .isLessThan(1e-6f);
        assertThat(direct.minus(twin.render(job, 1 << 16, "max-depth=2").color().color(0))
                        .length())
                .isLessThan(1e-6f);
        assertThat(direct.x()).isCloseTo(1.5f, within(1e-3f));
        assertThat(layers.layer("indirect").color(0).x()).isCloseTo(0.375f, within(1e-3f));
    }

    @Test
    void theVarianceLayerIsThatOfOneSample() {
        Stage quarterLit = new Stage().camera(D3.UP, D3.ZERO, 40).lamp(Mesh.RECTANGLE, at(1, 1, 0, 1), 2);
        Layers layers = twin.render(Twin.job(quarterLit.compile()), 16, "max-depth=1");
        assertThat(layers.color().get(0, 0, 0)).isEqualTo(0.5f);
        assertThat(layers.layer("variance").get(0, 0, 0)).isEqualTo((4 * 1.5f * 1.5f + 12 * 0.5f * 0.5f) / 15);
    }

    private static final int SAMPLES = 1024;

    private static Stage plates() {
        Stage stage = new Stage()
                .camera(D3.UP.times(2), D3.ZERO, 90)
                .film(4, 1)
                .add(
                        Mesh.RECTANGLE,
                        Transform.scale(2, 1, 1)
                                .then(Transform.rotate(1, 0, 0, 110))
                                .then(at(0, 0.7, 0.9, 1)),
                        diffuse(0.8))
                .lamp(Mesh.RECTANGLE, facingDown(2, -0.5, 2.5, 1), 3)
                .lamp(Quadric.SPHERE, at(-3, -0.5, 2.5, 0.8), 1)
                .add(new Light.Point(new Vector3d(0, -1, 1), Vec3.all(0.3f)))
                .add(new Light.Environment(Palette.noise(9, 6, 3), 1, Transform.rotate(1, 2, 3, 70)));
        List<Material> plates = List.of(diffuse(0.6), gold(ggx(0.3)), mirror(null), mirror(ggx(0.15)));
        for (int x = 0; x < plates.size(); x++) {
            stage.add(Mesh.RECTANGLE, at(x - 1.5, 0, 0, 0.5), plates.get(x));
        }
        return stage;
    }

    private static double rootMeanSquareError(Image image, double truth) {
        return Math.sqrt(IntStream.range(0, image.pixels())
                .mapToDouble(i -> Math.pow(image.color(i).x() - truth, 2))
                .average()
                .orElseThrow());
    }
}
