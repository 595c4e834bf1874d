package org.twinlux.core.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Geometry;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Probes.Scattered;

/** Every light sampler against the density that a ray finds. Lights are seen from the scene's origin. */
public abstract class LightChecks {
    private static final Transform TURN = Transform.rotate(1, 2, 3, 50);
    private static final Transform SQUASH = Transform.scale(0.9, 0.4, 0.6).then(TURN);
    private static final PathParameters DEFAULTS = Parameters.bind(PathParameters.class, Map.of());

    private final Probes probes;

    protected LightChecks(Probes probes) {
        this.probes = probes;
    }

    static Stream<Arguments> lights() {
        Mesh unequal = new Mesh(
                new float[] {0, 0, 0, 1, 0, 0, 0, 1, 0, -0.2f, 0.1f, 0.3f},
                null,
                null,
                new int[] {0, 1, 2, 0, 2, 3},
                true);
        return Stream.of(
                shape("rectangle", Mesh.RECTANGLE, TURN.then(facingDown(0, 0, 1.5, 1)), 0.6),
                shape("unequal triangles", unequal, facingDown(-0.3, 0.3, 1, 1), 0.4),
                shape(
                        "mirrored cube",
                        Mesh.CUBE,
                        Transform.scale(-1, 1, 1).then(SQUASH).then(at(0, 0, 2, 1)),
                        0.4),
                shape("sphere", Quadric.SPHERE, TURN.then(at(0, 0, 2, 1)), 0.5),
                shape("tiny sphere", Quadric.SPHERE, at(0, 0, 2, 0.002), 0.001),
                shape("sphere nearly touched", Quadric.SPHERE, at(0, 0, 1.01, 1), 1.4),
                shape("ellipsoid", Quadric.SPHERE, SQUASH.then(at(0, 0, 2, 1)), 0.3),
                shape("sheared disk", Quadric.DISK, SQUASH.then(facingDown(0, 0, 1, 1)), 0.5),
                shape(
                        "elliptic cylinder",
                        Quadric.CYLINDER,
                        Transform.translate(0, 0, -0.5)
                                .then(Transform.scale(0.6, 0.4, 1.2))
                                .then(Transform.rotate(1, 0.3, 0, 80))
                                .then(at(0, 0, 1.5, 1)),
                        0.4),
                Arguments.of(
                        "inside an ellipsoid",
                        new Stage().add(inward(Quadric.SPHERE, SQUASH.then(at(0.1, 0, 0.1, 1)))),
                        1.5),
                Arguments.of("inside a cylinder", new Stage().add(inward(Quadric.CYLINDER, at(0.3, 0, -0.4, 1))), 1.5),
                Arguments.of("constant sky", new Stage().sky(2), 1.5),
                sky("sky map", Palette.noise(9, 6, 4), TURN),
                sky("mirrored and enlarged sky map", Palette.noise(9, 6, 4), Transform.scale(-3, 3, 3)),
                sky("sky map that is sampled by a coarser one", clouds(), TURN),
                sky("smallest sky map", Palette.noise(1, 2, 1), TURN),
                sky("sun on the seam of a black sky", sun(), Transform.IDENTITY));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("lights")
    void samplesFollowTheDensity(String name, Stage stage, double width) {
        check(stage.compile(), DEFAULTS, width);
    }

    @Test
    void aSquashedSkyMapIsRefusedSinceItsDensityWouldBeWrong() {
        assertThatThrownBy(() -> new Light.Environment(Palette.noise(9, 6, 4), 1, SQUASH))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("squashed");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"light-pick=power", "light-pick=uniform", "light-pick=tree", "environment-sampling=uniform"})
    void severalLightsFollowTheirJointDensity(String setting) {
        // Lamps hide the sky from rays but not from the sampler, so the sky is black behind them.
        Image upperSky = Palette.noise(8, 9, 2).toImage();
        Arrays.fill(upperSky.values(), 3 * 8 * 4, 3 * 8 * 9, 0);
        Stage stage = new Stage()
                .lamp(Quadric.SPHERE, at(1.3, -0.4, 2, 1), 1)
                .lamp(Mesh.RECTANGLE, facingDown(-1, 0, 1.5, 0.9), 5)
                .lamp(Quadric.DISK, facingDown(0, 2.2, 1.5, 1.2), 2);
        if (setting.endsWith("power") || setting.endsWith("tree")) {
            stage.add(new Light.Environment(Texels.of(upperSky), 1, Transform.rotate(1, 0, 0, -90)));
        } else if (setting.startsWith("environment")) {
            stage = new Stage().add(new Light.Environment(Palette.noise(8, 9, 2), 1, TURN));
        }
        check(stage.compile(), Twin.parameters(PathParameters.class, setting), 0.8);
    }

    @Test
    void theDensityInSolidAngleIncludesThePick() {
        // 0.25 per square metre, 2 m away at a cosine of 0.5, is 2 per steradian. There are ten lights.
        Stage stage =
                new Stage().lamp(Mesh.RECTANGLE, Transform.rotate(1, 0, 0, 120).then(at(0.1, 0, 2, 1)), 1);
        for (int i = 1; i < 10; i++) {
            stage.add(new Light.Point(new Vector3d(i, 0, 0), Vec3.ONE));
        }
        CompiledScene scene = stage.compile();
        PathParameters uniform = Twin.parameters(PathParameters.class, "light-pick=uniform");
        assertThat(find(scene, uniform, List.of(D3.UP.rounded())).getFirst().pdf())
                .isCloseTo(0.2f, within(1e-6f));
    }

    @Test
    void theTesterCatchesAWrongConversionOfMeasure() {
        CompiledScene scene =
                new Stage().lamp(Mesh.RECTANGLE, facingDown(0, 0, 1, 1), 1).compile();
        List<Scattered> samples = sample(scene, DEFAULTS);
        Samplers.assertFollowsDensity(new Chart(D3.UP, 0.8), samples, d -> find(scene, DEFAULTS, d));
        Map<String, UnaryOperator<Scattered>> faults = Map.of(
                "no cosine", s -> scaled(s, Math.abs(s.direction().z())),
                "no squared distance",
                        s -> scaled(s, s.direction().z() * s.direction().z()),
                "2% too high", s -> scaled(s, 1.02f));
        faults.forEach((name, fault) -> assertThatThrownBy(
                        () -> Samplers.assertFollowsDensity(
                                new Chart(D3.UP, 0.8),
                                samples,
                                directions -> find(scene, DEFAULTS, directions).stream()
                                        .map(fault)
                                        .toList()),
                        name)
                .isInstanceOf(AssertionError.class));
    }

    /**
     * At a silhouette or a sky's pole the density has no bound, and no quadrature converges. Directions far above the
     * ninth decile of density count as lost, in the samples and in the integral alike.
     */
    private void check(CompiledScene scene, PathParameters parameters, double width) {
        List<Scattered> all = sample(scene, parameters);
        double limit = 1.5
                * StatUtils.percentile(
                        all.stream()
                                .mapToDouble(Scattered::pdf)
                                .filter(pdf -> pdf > 0)
                                .toArray(),
                        90);
        List<Scattered> samples = upTo(limit, all);
        Samplers.assertFollowsDensity(new Chart(D3.UP, width), samples, d -> upTo(limit, find(scene, parameters, d)));
        Samplers.assertMatchesEvaluation(samples, d -> find(scene, parameters, d), s -> s, 2e-3);
    }

    private static List<Scattered> upTo(double limit, List<Scattered> all) {
        return all.stream().map(s -> s.pdf() > limit ? Scattered.LOST : s).toList();
    }

    private List<Scattered> sample(CompiledScene scene, PathParameters parameters) {
        int[] bits = new SplittableRandom(7).ints(3L * Samplers.SAMPLES).toArray();
        return probes.sampleLights(scene, parameters, scene.space().point(new Vector3d()), bits);
    }

    private List<Scattered> find(CompiledScene scene, PathParameters parameters, List<Vec3> directions) {
        return probes.findLights(scene, parameters, scene.space().point(new Vector3d()), directions);
    }

    private static Scattered scaled(Scattered s, float factor) {
        return new Scattered(s.direction(), s.value(), s.pdf() * factor);
    }

    private static Shape inward(Geometry geometry, Transform toWorld) {
        return Shape.of("lamp", geometry, toWorld, Palette.BLACK)
                .emitting(Palette.WHITE)
                .flipped();
    }

    private static Arguments shape(String name, Geometry geometry, Transform toWorld, double width) {
        return Arguments.of(name, new Stage().lamp(geometry, toWorld, 3), width);
    }

    private static Arguments sky(String name, Texels texels, Transform toWorld) {
        return Arguments.of(name, new Stage().add(new Light.Environment(texels, 2, toWorld)), 1.2);
    }

    private static Texels clouds() {
        Image image = Image.black(1030, 300, 3);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) (1.1 + Math.sin(i / 3 % 1030 * 4 * Math.PI / 1030) * Math.cos(i / 120_000.0));
        }
        return Texels.of(image);
    }

    private static Texels sun() {
        Image image = Image.black(8, 5, 3);
        image.values()[3 * 8] = 100;
        return Texels.of(image);
    }
}
