package org.twinlux.experiments.splat;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Camera;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.experiments.render.Methods;
import org.twinlux.gpu.testing.LongOnSoftware;

/** What holds for either twin. */
abstract class SplatChecks {
    private static final Instance.Group CARDS =
            new Instance.Group(List.of(Shape.of("card", Mesh.RECTANGLE, facingDown(0, 0, 0, 0.15), diffuse(0.5))));

    final Twin twin;

    SplatChecks(Backend backend) {
        twin = twin(backend);
    }

    static Twin twin(Backend backend) {
        return new Twin(Methods.installed().find("splat", backend));
    }

    /** A closed grey room, in which a pixel is 1 / 32 wide at depth 0.5. */
    static Stage room(Transform camera, double intensity) {
        return new Stage()
                .camera(Camera.pinhole(camera, 90, Camera.FovAxis.X))
                .film(32, 32)
                .add(Shape.of("room", Mesh.CUBE, Transform.IDENTITY, diffuse(0.5))
                        .flipped())
                .add(new Light.Point(new Vector3d(0, 0, -0.5), D3.all(intensity).rounded()));
    }

    static Job animated(Stage stage, Track... tracks) {
        return Twin.job(stage.animate(100, tracks).compile()).withAllLayers();
    }

    /** In each frame a card goes one pixel to the left, an instance two up, the camera as given, and the light grows. */
    static Job cards(double cameraStep) {
        Transform card = facingDown(0.25, 0, 0.5, 0.15);
        Transform instance = at(-0.25, 0, 0.5, 1);
        return animated(
                room(Transform.IDENTITY, 1)
                        .add(Mesh.RECTANGLE, card, diffuse(0.5))
                        .add(new Instance(CARDS, instance)),
                Track.moving(Track.Kind.CAMERA, 0, Stage.drift(cameraStep, 0, 0)),
                Track.moving(Track.Kind.SHAPE, 1, new Move.Fixed(card), Stage.drift(1 / 32.0, 0, 0)),
                Track.moving(Track.Kind.INSTANCE, 0, new Move.Fixed(instance), Stage.drift(0, 1 / 16.0, 0)),
                Stage.dimming(Track.Kind.LIGHT, 0, 1, 2, 3, 4, 5, 6));
    }

    @Test
    @LongOnSoftware
    void threeBouncesInAFurnaceAddUpOnAWallAndInAMirror() {
        Stage stage = Sets.furnace(Mesh.CUBE, 0.5)
                .film(32, 32)
                .add(Mesh.RECTANGLE, facingDown(0.03, 0, 0.05, 0.03), Palette.mirror(null));
        Image image = twin.render(stage, 16, "average=true", "photons=20000", "culling=false", "direct-history=0");
        double expected = 1 + 0.5 + 0.25 + 0.125 + 0.0625;
        assertThat(mean(image, 0, 12)).as("the mirror").isCloseTo(expected, withinPercentage(1));
        assertThat(mean(image, 20, 32)).as("the wall").isCloseTo(expected, withinPercentage(1));
    }

    @Test
    @LongOnSoftware
    void noLightLeaksThroughAWallThinnerThanTheKernels() {
        Stage stage = room(Transform.rotate(0, 1, 0, 180), 1)
                .add(Mesh.CUBE, Transform.scale(2, 2, 1e-3).then(at(0, 0, -0.3, 1)), diffuse(0.5));
        try (Run run = twin.start(Twin.job(stage.compile()), "culling=false", "thickness=1", "photons=4000")) {
            assertThat(Twin.finish(run, 2).color().values()).containsOnly(0);
            assertThat(run.cost().raysByClass()).containsEntry("rsm", 2 * 1024L).containsEntry("gbuffer", 2 * 1024L);
            assertThat(Objects.requireNonNull(run.cost().raysByClass().get("photons"))
                            .doubleValue())
                    .isCloseTo(2 * 1.75 * 4000, withinPercentage(2));
        }
    }

    @Test
    void motionVectorsFollowShapesAndInstancesAndUncoveredPixelsForget() {
        Layers layers = twin.render(cards(0), 3);
        Image motion = layers.layer("motion");
        assertMotion(motion, 6, 16, 1, 0);
        assertMotion(motion, 24, 12, 0, 2);
        assertThat(new float[] {motion.get(16, 28, 0), motion.get(16, 28, 1)}).containsOnly(0);
        Image age = layers.layer("age");
        assertThat(age.get(16, 28, 0)).as("the wall").isCloseTo(3, within(0.01f));
        assertThat(age.get(24, 12, 0)).as("the instance").isCloseTo(3, within(0.01f));
        assertThat(age.get(24, 18, 0)).as("where it was").isCloseTo(1, within(0.01f));
    }

    @Test
    void motionVectorsFollowTheCamera() {
        Layers layers = twin.render(cards(1 / 16.0), 2);
        assertMotion(layers.layer("motion"), 16, 28, -1, 0);
        assertMotion(layers.layer("motion"), 9, 16, -1, 0);
        assertMotion(layers.layer("motion"), 26, 14, -2, 2);
    }

    @Test
    void threadsResumingAndRestartingLeaveNoMark() {
        String[] settings = {"average=true", "history-source=spatial"};
        Job job = cards(0.01);
        try (Run whole = twin.start(job.withThreads(1), settings);
                Run resumed = twin.start(job.withThreads(16), settings)) {
            whole.advance(2);
            byte[] state = whole.save();
            Layers expected = Twin.finish(whole, 2);
            resumed.restore(state);
            Twin.assertIdentical(Twin.finish(resumed, 2), expected);
            assertThat(resumed.cost().raysByClass()).isEqualTo(whole.cost().raysByClass());
            resumed.restart(Seed.of(2));
            assertThatThrownBy(() -> resumed.restore(state)).isInstanceOf(InputException.class);
            assertThat(Twin.finish(resumed, 4).color().values())
                    .isNotEqualTo(expected.color().values());
            resumed.restart(job.seed());
            Twin.assertIdentical(Twin.finish(resumed, 4), expected);
        }
    }

    @Test
    void veryDimAndVeryBrightLightsGiveTheSamePicture() {
        Job job = animated(room(Transform.IDENTITY, 1), Stage.dimming(Track.Kind.LIGHT, 0, 0x1p-50, 1, 0x1p50));
        try (Run run = twin.start(job, "new-paths=false")) {
            float[] dim = Twin.finish(run, 1).layer("splatted").values();
            float[] bright = Twin.finish(run, 2).layer("splatted").values();
            assertThat(run.layers().layer("splatted").mean().y()).isPositive();
            for (int i = 0; i < dim.length; i++) {
                assertThat(Math.scalb(dim[i], 50)).isCloseTo(Math.scalb(bright[i], -50), within(1e-4f));
            }
        }
    }

    private static void assertMotion(Image motion, int x, int y, float dx, float dy) {
        assertThat(new float[] {motion.get(x, y, 0), motion.get(x, y, 1)})
                .containsExactly(new float[] {dx, dy}, within(1e-3f));
    }

    private static double mean(Image image, int firstColumn, int endColumn) {
        return IntStream.range(0, image.pixels())
                .filter(pixel -> pixel % image.width() >= firstColumn && pixel % image.width() < endColumn)
                .mapToDouble(pixel -> image.color(pixel).y())
                .average()
                .orElseThrow();
    }
}
