package org.twinlux.cpu.light;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.SplittableRandom;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Emitter;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Texture;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.Stage;

class TreePicksTest {
    private final SplittableRandom random = new SplittableRandom(1);

    @Test
    void picksComeAsOftenAsTheirChanceSays() {
        CompiledScene scene = cloud();
        TreePicks picks = picks(scene);
        Var3 from = variable(anywhere());
        Var3 side = variable(anywhere().normalized());
        int draws = 200_000;
        int[] counts = new int[scene.lights().emitters().size()];
        for (int i = 0; i < draws; i++) {
            if (picks.pick(from, side, random.nextInt(), 0) && counts[picks.light]++ == 0) {
                assertThat(picks.chance)
                        .isCloseTo(chance(scene, picks, picks.light, from, side), withinPercentage(0.01));
            }
        }
        for (int light = 0; light < counts.length; light++) {
            double expected = draws * (double) chance(scene, picks, light, from, side);
            assertThat((double) counts[light])
                    .as("light %d", light)
                    .isCloseTo(expected, within(5 * Math.sqrt(expected) + 2));
        }
    }

    @Test
    void everyLightThatReachesAReceiverCanBePicked() {
        CompiledScene scene = cloud();
        TreePicks picks = picks(scene);
        Lights lights = new Lights(scene, scene.lights().picks(true, false), true);
        int culled = 0;
        for (int i = 0; i < 100_000; i++) {
            Var3 from = variable(anywhere());
            Var3 side = variable(anywhere().normalized().times(i % 3 == 0 ? 0 : 1));
            int light = random.nextInt(scene.lights().emitters().size());
            if (chance(scene, picks, light, from, side) == 0) {
                culled++;
                boolean reaches = lights.sampleLight(light, 1, from, random.nextInt(), random.nextInt())
                        && lights.sample.radiance.get().sum() > 0
                        && lights.sample.direction.get().dot(side.get()) >= 0;
                assertThat(reaches).as("light %d from %s", light, from).isFalse();
            }
        }
        assertThat(culled).isGreaterThan(50_000);
    }

    @Test
    void aMeshIsPickedByTheFacesThatShowAndSampledWithinThem() {
        CompiledScene scene = new Stage().lamp(Mesh.CUBE, Transform.IDENTITY, 1).compile();
        Emitter.MeshArea cube = (Emitter.MeshArea) scene.lights().emitters().getFirst();
        TreePicks picks = picks(scene);
        Var3 from = variable(new Vec3(0, 0, 50));
        int front = 0;
        for (int i = 0; i < 1000; i++) {
            if (picks.pick(from, new Var3(), random.nextInt(), random.nextInt())) {
                int triangle = cube.triangles().choose(picks.bitsU);
                assertThat(picks.chanceOf(0, triangle, from, new Var3()))
                        .isCloseTo(picks.chance, withinPercentage(0.01));
                front += scene.triangles().vertices()[scene.triangles().vertex(triangle, 0) + 2] == 1
                                && Math.abs(scene.triangles().plane(triangle).z()) == 1
                        ? 1
                        : 0;
            }
        }
        assertThat(front).as("where area alone would give 167").isGreaterThan(400);
    }

    @Test
    void theTreeFollowsALightThatMovesAndIsSwitchedOn() {
        CompiledScene first = new Stage()
                .add(new Light.Point(new Vector3d(0, 0, 9), Vec3.ONE))
                .add(new Light.Point(new Vector3d(0, 0, 3), Vec3.ONE))
                .add(new Light.Point(new Vector3d(0, 3, 0), Vec3.ONE))
                .animate(
                        2,
                        Track.moving(
                                Track.Kind.LIGHT, 0, new Move.Fixed(Stage.at(0, 0, 9, 1)), Stage.drift(0, 0, -8.9)),
                        Stage.dimming(Track.Kind.LIGHT, 2, 0, 1))
                .compile();
        Var3 zero = new Var3();
        assertThat(picks(first).chanceOf(0, -1, zero, zero)).isLessThan(0.2f);
        assertThat(picks(first).chanceOf(2, -1, zero, zero)).isZero();
        assertThat(picks(first.at(1)).chanceOf(0, -1, zero, zero)).isGreaterThan(0.9f);
        assertThat(picks(first.at(1)).chanceOf(2, -1, zero, zero)).isPositive();
    }

    @Test
    void neitherTheSkyNorTheLampsAreStarved() {
        for (float lamp : new float[] {1e-6f, 1e6f}) {
            CompiledScene scene = new Stage()
                    .sky(1)
                    .add(new Light.Point(new Vector3d(0, 0, 1), Vec3.all(lamp)))
                    .compile();
            assertThat(picks(scene).chanceOf(0, -1, new Var3(), new Var3())).isEqualTo(lamp < 1 ? 0.75f : 0.25f);
        }
    }

    /** Lights of every kind, each a single leaf. */
    private CompiledScene cloud() {
        Stage stage = new Stage().sky(0.01).add(new Light.Directional(new Vector3d(1, 2, 3), Vec3.all(0.1f)));
        for (int i = 0; i < 12; i++) {
            stage.lamp(Mesh.RECTANGLE, pose(i % 2 == 0 ? 0.3 : -0.1), 1 + i)
                    .lamp(Quadric.values()[i % 3], pose(0.2), 1)
                    .add(new Light.Point(pose(1).column(3), Vec3.ONE, i % 2 == 0 ? 1.5f : Float.POSITIVE_INFINITY))
                    .add(new Light.Spot(pose(i % 4 == 0 ? 0.4 : 1), Vec3.all(3), 3, 5 + 10 * i, Texture.of(1)));
        }
        return stage.compile();
    }

    private Transform pose(double width) {
        Vec3 axis = anywhere();
        Vec3 place = anywhere();
        return Transform.scale(width, Math.abs(width), width == 0.4 ? 1 : Math.abs(width))
                .then(Transform.rotate(axis.x(), axis.y(), axis.z(), random.nextDouble(360)))
                .then(Transform.translate(place.x(), place.y(), place.z()));
    }

    private Vec3 anywhere() {
        return Vec3.of(random.nextDouble(-2, 2), random.nextDouble(-2, 2), random.nextDouble(-2, 2));
    }

    private static float chance(CompiledScene scene, TreePicks picks, int light, Var3 from, Var3 side) {
        int triangle =
                scene.lights().emitters().get(light) instanceof Emitter.MeshArea mesh ? mesh.firstTriangle() : -1;
        return picks.chanceOf(light, triangle, from, side);
    }

    private static TreePicks picks(CompiledScene scene) {
        return new TreePicks(scene.lights(), scene.lights().emitters().toArray(Emitter[]::new));
    }

    private static Var3 variable(Vec3 value) {
        Var3 variable = new Var3();
        variable.set(value);
        return variable;
    }
}
