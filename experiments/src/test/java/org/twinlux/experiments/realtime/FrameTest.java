package org.twinlux.experiments.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Material;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Sets;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

/** The G-buffer, the signals and their composition. */
class FrameTest {
    @Test
    void withoutADenoiserAFrameIsThePathTracersOwnSamples() {
        Stage stage = Sets.everything().camera(new D3(0, -2, 4), D3.ZERO, 60).film(Frames.centres(40, 24));
        float[] frame = Frames.render(stage, 1, "samples=2 max-depth=4 roulette=false")
                .color()
                .values();
        float[] paths = Frames.PATH
                .render(stage, 2, "max-depth=4", "roulette=false", "sampler=sobol")
                .values();
        for (int i = 0; i < paths.length; i++) {
            assertThat(frame[i]).as("value %d", i).isCloseTo(paths[i], within(1e-5f + 1e-4f * paths[i]));
        }
    }

    @Test
    void aFurnaceSplitsIntoEmissionDirectAndIndirectLight() {
        Stage furnace = Sets.furnace(Quadric.SPHERE, 0.5).film(Frames.centres(4, 4));
        Layers layers = Frames.render(furnace, 1, "max-depth=4 roulette=false");
        assertThat(Frames.mean(layers.layer("emission"))).isEqualTo(1);
        assertThat(Frames.mean(layers.layer("direct"))).isCloseTo(1, within(1e-3));
        assertThat(Frames.mean(layers.layer("indirect"))).isCloseTo(0.75, within(1e-3));
        assertThat(Frames.mean(layers.layer("specular"))).isZero();
        assertThat(Frames.mean(layers.color())).isCloseTo(1.875, within(1e-3));
    }

    @Test
    void theCreasesOfASymmetricalRoomAreLit() {
        Stage room = new Stage()
                .camera(D3.ZERO, new D3(0, 0, 1), 120)
                .film(32, 32)
                .add(new Light.Point(new Vector3d(), Vec3.ONE));
        // Walls that run on past each other, so that a point in a crease is on no edge.
        for (int quarter = 0; quarter < 4; quarter++) {
            Transform wall = Stage.at(0, 0, -1, 9)
                    .then(Transform.rotate(1, 0, 0, 90))
                    .then(Transform.rotate(0, 0, 1, 90 * quarter));
            room.add(Mesh.RECTANGLE, wall, Palette.twoSided(Palette.diffuse(0.5)));
        }
        Image image = Frames.render(room, 1, "max-depth=2").color();
        for (int i = 0; i < 14; i++) {
            assertThat(image.get(i, i, 0)).isPositive();
            assertThat(image.get(31 - i, i, 0)).isPositive();
        }
    }

    @Test
    void aChannelWithoutAlbedoStillGetsItsLight() {
        Stage stage = new Stage()
                .camera(new D3(0, 0, 1), D3.ZERO, 30)
                .add(Mesh.RECTANGLE, Transform.IDENTITY, new Material.Diffuse(Palette.rgb(0.8, 0, 0)))
                .add(new Light.Directional(new Vector3d(0, 0, -1), Vec3.all(Floats.PI)));
        assertThat(Frames.render(stage, 1, "max-depth=2").layer("direct").values())
                .containsExactly(new float[] {1, 1, 1}, within(1e-5f));
    }

    @Test
    void theDepthGradientLeadsToTheNeighboursDepth() {
        Layers layers = Frames.render(Frames.floor(1, 200).camera(new D3(1, -2, 2), D3.ZERO, 30), 1, "max-depth=1");
        Image depth = layers.layer("depth");
        Image gradient = layers.layer("depth-gradient");
        assertThat(depth.get(100, 100, 0)).isCloseTo(3, within(0.02f));
        assertThat(gradient.get(50, 70, 0)).isCloseTo((depth.get(51, 70, 0) - depth.get(49, 70, 0)) / 2, within(1e-5f));
        assertThat(gradient.get(50, 70, 1)).isCloseTo((depth.get(50, 71, 0) - depth.get(50, 69, 0)) / 2, within(1e-5f));
    }

    @Test
    void motionLeadsBackToWhereThePointWas() {
        // A unit is 4 pixels wide at the floor, which slides to the right and to the top of the image.
        Stage stage = Frames.floor(2, 16)
                .animate(
                        4,
                        Track.moving(
                                Track.Kind.SHAPE, 0, new Move.Fixed(Stage.at(0, 0, 0, 50)), Stage.drift(0.5, 0.25, 0)));
        Image motion = Frames.render(stage, 2, "max-depth=1").layer("motion");
        assertThat(motion.get(3, 9, 0)).isCloseTo(-2, within(1e-3f));
        assertThat(motion.get(3, 9, 1)).isCloseTo(1, within(1e-3f));
        assertThat(Frames.render(stage, 6, "max-depth=1").layer("motion").values())
                .containsOnly(0);
    }

    @Test
    void aMaskIsCrossedOnlyWhereItIsWhollyClear() {
        for (double opacity : new double[] {0, 0.01}) {
            Stage stage = Frames.floor(2, 2)
                    .add(Mesh.RECTANGLE, Stage.at(0, 0, 1, 5), Palette.mask(opacity, Palette.diffuse(1)));
            assertThat(Frames.render(stage, 1, "max-depth=1").layer("depth").get(0, 0, 0))
                    .isCloseTo(opacity == 0 ? 2 : 1, within(1e-5f));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {Frames.SHORTCUTS, "max-depth=3 direct=restir rate=alternate"})
    void threadsResumingAndRestartingLeaveNoMark(String text) {
        String[] settings = Frames.settings(text);
        Job job = Frames.job(Frames.moving(Frames.yard(37, 21)));
        Layers whole = Frames.CPU.render(job.withThreads(1), 4, settings);
        try (Run first = Frames.CPU.start(job.withThreads(3), settings);
                Run second = Frames.CPU.start(job, settings)) {
            first.advance(2);
            second.restore(first.save());
            assertThat(second.layers().color().values())
                    .isEqualTo(first.layers().color().values());
            Twin.assertIdentical(Twin.finish(second, 2), whole);
            first.restart(job.seed());
            Twin.assertIdentical(Twin.finish(first, 4), whole);
        }
        assertThat(Frames.CPU.render(Twin.job(job.scene()), 4, settings).color().values())
                .as("without the layers")
                .isEqualTo(whole.color().values());
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "restir-reuse=unbiased",
                "restir-candidates=2",
                "restir-history=0",
                "restir-rounds=0",
                "restir-neighbours=1",
                "restir-radius=2",
                "rate=checkerboard",
                "sharp-roughness=0",
                "guided-upsampling=false",
                "screen-tier=false",
                "field-tier=false",
                "bvh-tier=false",
                "confidence=0",
                "screen-steps=2",
                "screen-thickness=0.5",
                "field-side=20",
                "ray-range=0.2",
                "texture-lod=mip0",
                "regularise=0",
                "max-luminance=0.1",
                "samples=1"
            })
    void everySwitchChangesThePicture(String setting) {
        Stage stage = Frames.yard(32, 20);
        String others = Frames.SHORTCUTS.replaceAll(" " + setting.replaceAll("=.*", "=") + "\\S+", "");
        assertThat(Frames.render(stage, 2, others + " " + setting).color().values())
                .isNotEqualTo(Frames.render(stage, 2, Frames.SHORTCUTS).color().values());
    }

    @Test
    void pathRefusesReservoirs() {
        assertThatThrownBy(() -> Frames.PATH.render(Frames.floor(1, 1), 1, "direct=restir"))
                .isInstanceOf(InputException.class)
                .hasMessageContaining("realtime");
    }
}
