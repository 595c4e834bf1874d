package org.twinlux.experiments.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Palette.mask;
import static org.twinlux.core.testing.Palette.twoSided;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.experiments.lightmap.Bakes.numbers;

import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.atlas.Baked;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.lightmap.LightmapRun;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Stage;

/** The closed forms that hold for either twin. */
abstract class LightmapChecks {
    private static final String EVERYWHERE = "view-priority=false";

    final Bakes bakes;

    LightmapChecks(Backend backend) {
        bakes = new Bakes(backend);
    }

    private static Stage floor(Material material) {
        return new Stage()
                .camera(new D3(0, 0, 3), D3.ZERO, 30)
                .film(12, 12)
                .add(Mesh.RECTANGLE, Transform.IDENTITY, material);
    }

    private static void assertAll(Image image, double expected, double tolerance) {
        DoubleSummaryStatistics range = numbers(image).summaryStatistics();
        assertThat(range.getMin()).isCloseTo(expected, within(tolerance));
        assertThat(range.getMax()).isCloseTo(expected, within(tolerance));
    }

    @Test
    void anOpenPlaneGetsPiTimesTheSky() {
        try (LightmapRun run = bakes.bake(floor(diffuse(0.5)).sky(2).compile(), 2, EVERYWHERE)) {
            Layers view = run.layers();
            assertAll(view.layer("irradiance"), 2 * Math.PI, 1e-5);
            assertAll(view.color(), 1, 1e-5);
            assertAll(view.layer("sky-visibility"), 1, 1e-6);
            assertAll(view.layer("ambient-occlusion"), 1, 1e-6);
            assertAll(view.layer("from-volume"), 0, 0);
            Vec3 direction = view.layer("direction").mean();
            assertThat(direction.minus(new Vec3(0, 0, 2f / 3)).length()).isLessThan(0.01f);
        }
    }

    /** From the middle of a square of side 2, a parallel one at distance 1 fills this share of the cosine. */
    @Test
    void aRoofHidesTheSkyAndOccludesWithinItsRange() {
        double root = Math.sqrt(0.5);
        double open = 1 - 4 / Math.PI * root * Math.atan(root);
        CompiledScene scene = floor(diffuse(0.5))
                .camera(new D3(0, 0, 0.9), D3.ZERO, 10)
                .add(Mesh.RECTANGLE, Stage.facingDown(0, 0, 1, 1), diffuse(0))
                .sky(1)
                .compile();
        for (double range : new double[] {0.9, 2}) {
            try (LightmapRun run = bakes.bake(scene, 1, "probes=0", "paths=3060", "ao-range=" + range)) {
                assertAll(run.layers().layer("sky-visibility"), open, 0.02);
                assertAll(run.layers().layer("ambient-occlusion"), range < 1 ? 1 : open, 0.02);
            }
        }
    }

    /** The floor is white, so the light is the same from all around. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void probesLightAMovingBallAlikeOnAllSides(int band) {
        Transform ball = at(0, 0, 0.5, 0.4);
        CompiledScene scene = floor(twoSided(diffuse(1)))
                .camera(new D3(0, 0, 3), D3.ZERO, 10)
                .add(Quadric.SPHERE, ball, diffuse(0.5))
                .sky(2)
                .animate(3, Track.moving(Track.Kind.SHAPE, 1, new Move.Fixed(ball), Stage.drift(0.01, 0, 0)))
                .compile();
        try (LightmapRun run =
                bakes.bake(scene, 3, EVERYWHERE, "texels=20", "paths=252", "culling=false", "sh-band=" + band)) {
            assertAll(run.layers().layer("from-volume"), 1, 0);
            assertAll(run.layers().layer("irradiance"), 2 * Math.PI, 0.06);
            Baked.Volume volume = run.volumes().getFirst();
            assertThat(volume.harmonics()).isEqualTo((band + 1) * (band + 1));
            assertThat((double) volume.coefficients()[0]).isCloseTo(2 * Math.sqrt(4 * Math.PI), within(1e-4));
            // The ball is not in the bake, and its moves have reset nothing.
            assertThat(numbers(run.maps().layer("scheduled")).max()).hasValue(3);
            assertThat(numbers(run.maps().color()).filter(e -> e > 0).min().orElseThrow())
                    .isCloseTo(2 * Math.PI, within(1e-4));
        }
    }

    /** Over a wide black floor, a surface whose normal is n gets pi L (1 + n.z) / 2, which one band holds exactly. */
    @Test
    void probesKnowWhereTheLightComesFrom() {
        Transform card = Transform.rotate(1, 0, 0, 60).then(at(0, 0, 0.05, 0.01));
        CompiledScene scene = new Stage()
                .camera(new D3(0, 0, 3), D3.ZERO, 0.1)
                .film(2, 2)
                .add(Mesh.RECTANGLE, at(0, 0, 0, 1), twoSided(diffuse(0)))
                .add(Mesh.RECTANGLE, card, diffuse(0.5))
                .add(Mesh.RECTANGLE, at(0, 0, 0.1, 0.001).then(Transform.translate(0.9, 0.9, 0.2)), diffuse(0))
                .sky(1)
                .animate(2, Track.moving(Track.Kind.SHAPE, 1, new Move.Fixed(card)))
                .compile();
        try (LightmapRun run = bakes.bake(scene, 2, "texels=20", "probes=64", "paths=1530", "culling=false")) {
            assertAll(run.layers().layer("irradiance"), Math.PI * 0.75, 0.08);
        }
    }

    /** Eight terms of pi Le rho^k. */
    @ParameterizedTest
    @ValueSource(strings = {"caches=true", "caches=false", "next-event=false"})
    void aFurnaceSumsItsBounces(String setting) {
        CompiledScene scene = new Stage()
                .film(4, 4)
                .add(Shape.of("furnace", Quadric.SPHERE, Transform.IDENTITY, diffuse(0.5))
                        .flipped()
                        .emitting(Texture.of(1)))
                .compile();
        try (LightmapRun run = bakes.bake(
                scene, 1, EVERYWHERE, "texels=50", "area-samples=1", "max-depth=9", "roulette=false", setting)) {
            assertAll(run.layers().color(), 1 + 6.2586 * 0.5 / Math.PI, 1e-4);
        }
    }

    /** A small sphere of radius r at distance d gives pi L (r / d)^2 cos, all from one direction. */
    @Test
    void aBakedEmitterSetsTheIrradianceAndItsDirection() {
        CompiledScene scene = floor(diffuse(0.5))
                .camera(new D3(0, 0, 3), D3.ZERO, 1)
                .lamp(Quadric.SPHERE, at(30, 0, 40, 0.5), 1e4)
                .compile();
        try (LightmapRun run = bakes.bake(scene, 1, "bake-emitters=true", "max-depth=2", "paths=60")) {
            assertAll(run.layers().layer("irradiance"), 0.8 * Math.PI, 0.02);
            assertAll(run.layers().layer("direct"), 0, 0);
            Vec3 direction = run.layers().layer("direction").mean();
            assertThat(direction.minus(new Vec3(0.6f, 0, 0.8f)).length()).isLessThan(0.01f);
        }
    }

    @Test
    void twoPanesOfOneHalfPassOneQuarter() {
        CompiledScene scene = floor(diffuse(1))
                .add(Mesh.CUBE, Transform.scale(9, 9, 0.5).then(Transform.translate(0, 0, 5)), mask(0.5, diffuse(0)))
                .add(new Light.Directional(new Vector3d(0, 0, -1), Vec3.all((float) Math.PI)))
                .compile();
        try (LightmapRun run = bakes.bake(scene, 1)) {
            assertAll(run.layers().layer("direct"), 0.25, 1e-6);
            assertAll(run.layers().layer("cached"), Math.PI / 4, 1e-6);
        }
    }

    @Test
    void aTranslucentSheetShowsTheLightOfItsFarSide() {
        CompiledScene scene = floor(new Material.Translucent(Texture.of(0.5)))
                .add(new Light.Directional(new Vector3d(0, 0, 1), Vec3.all((float) Math.PI)))
                .add(new Light.Directional(new Vector3d(0, 0, -1), Vec3.all(100)))
                .sky(2)
                .compile();
        try (LightmapRun run = bakes.bake(scene, 1, EVERYWHERE)) {
            assertAll(run.layers().color(), 0.5 * (1 + 2), 1e-5);
        }
    }

    /** All is white under an even sky, so any texel that is not pi has counted a path from inside the box. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSunkenBoxDoesNotDarkenItsJunction(boolean twoSided) {
        Material white = twoSided ? twoSided(diffuse(1)) : diffuse(1);
        CompiledScene scene = floor(twoSided(diffuse(1)))
                .add(Mesh.CUBE, Transform.rotate(0, 0, 1, 25).then(at(0, 0, 0.1, 0.3)), white)
                .sky(1)
                .compile();
        String[] exact = {EVERYWHERE, "caches=false", "roulette=false", "max-depth=64", "drop-buried=true"};
        try (LightmapRun run = bakes.bake(scene, 1, exact)) {
            assertAll(run.layers().layer("irradiance"), Math.PI, 1e-4);
        }
        exact[4] = "drop-buried=false";
        try (LightmapRun run = bakes.bake(scene, 1, exact)) {
            assertThat(numbers(run.layers().layer("irradiance")).min().orElseThrow())
                    .isLessThan(0.9 * Math.PI);
        }
    }

    /** The rooms share the charts of their floor, ceiling and walls, and a box is sunk in the floor of each. */
    @ParameterizedTest
    @ValueSource(ints = {1, 4})
    void aSealedRoomStaysBlackBesideABrightOne(int iterations) {
        Stage rooms = new Stage()
                .film(24, 24)
                .add(Shape.of("rooms", Mesh.CUBE, Transform.scale(2, 1, 1), diffuse(0.8))
                        .flipped())
                .add(Mesh.CUBE, Transform.scale(0.35, 1.2, 1.2), diffuse(0.8))
                .add(Mesh.CUBE, at(0.9, -1, 0.3, 0.25), diffuse(0.8))
                .add(Mesh.CUBE, at(-0.9, -1, 0.3, 0.25), diffuse(0.8))
                .add(new Light.Point(new Vector3d(-1, 0, 0), Vec3.all(100)))
                .camera(new D3(1.9, 0, 0), D3.ZERO, 120);
        try (LightmapRun run =
                bakes.bake(rooms.compile(), iterations, EVERYWHERE, "texels=1500", "paths=10", "max-depth=5")) {
            assertAll(run.layers().color(), 0, 0);
            assertAll(run.layers().layer("from-volume"), 0, 0);
            assertThat(run.maps().color().mean().x()).isGreaterThan(10);
        }
    }

    /** The cut lies along -x, where the light changes fastest around the cylinder. */
    @Test
    void theSeamOfACylinderIsWithinTheNoise() {
        CompiledScene scene = new Stage()
                .camera(new D3(-3, 0, 0.5), new D3(0, 0, 0.5), 0.02)
                .film(4, 2)
                .add(Quadric.CYLINDER, Transform.IDENTITY, diffuse(0.5))
                .add(Mesh.RECTANGLE, Transform.rotate(1, 0, 0, 90).then(at(0, 1.5, 0, 3)), diffuse(0.3))
                .sky(1)
                .compile();
        try (LightmapRun run = bakes.bake(scene, 24, "texels=3000", "paths=32", "culling=false")) {
            Image seen = run.layers().layer("irradiance");
            double above = IntStream.range(0, 4)
                    .mapToDouble(x -> seen.get(x, 0, 0))
                    .average()
                    .orElseThrow();
            double below = IntStream.range(0, 4)
                    .mapToDouble(x -> seen.get(x, 1, 0))
                    .average()
                    .orElseThrow();
            // Three standard errors of the difference of two means of 700 paths, whose deviation is 0.5 of the mean.
            assertThat(above).isPositive().isCloseTo(below, withinPercentage(8));
        }
    }
}
