package org.twinlux.experiments.truth;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.scene.Curve.Interpolation.LINEAR;
import static org.twinlux.core.testing.Palette.diffuse;
import static org.twinlux.core.testing.Stage.at;
import static org.twinlux.core.testing.Stage.facingDown;

import java.util.List;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Job;
import org.twinlux.core.scene.Curve;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Track;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;
import org.twinlux.gpu.testing.GpuTest;

/** A frame that is reached by moving placements looks like one that is compiled as it stands. */
class MovingSceneTest {
    private static final int FRAME = 4;

    @Test
    void onTheCpu() {
        check(Twins.CPU);
    }

    /** The second run finds the first one's buffers, so this covers their update too. */
    @Test
    @GpuTest
    void onTheGpu() {
        check(Twins.GPU);
    }

    private static void check(Twin twin) {
        Job job = Twin.job(stage().compile());
        float[] first = twin.render(job, 16, "max-depth=3").color().values();
        float[] moved =
                twin.render(job.frozenAt(FRAME), 16, "max-depth=3").color().values();
        Job afresh = Twin.job(CompiledScene.of(job.scene().source().frozenAt(FRAME)));
        float[] expected = Twins.CPU.render(afresh, 16, "max-depth=3").color().values();
        assertThat(moved).isNotEqualTo(first).containsExactly(expected, within(1e-4f));
        assertThat(twin.render(job, 16, "max-depth=3").color().values()).isEqualTo(first);
    }

    /** A glowing box is squashed and turned, a plain one slides, and the sky turns and dims. */
    private static Stage stage() {
        Transform lamp = facingDown(0.3, 0, 1, 0.2);
        Transform box = at(-0.5, 0, 0.3, 0.2);
        Move squash = new Move.Scale(Curve.of(Curve.Key.of(0, LINEAR, 1, 1, 1), Curve.Key.of(8, LINEAR, 3, 1, 0.5)));
        Move turn =
                new Move.Spin(new Vector3d(1, 2, 3), Curve.of(Curve.Key.of(0, LINEAR, 0), Curve.Key.of(8, LINEAR, 80)));
        Curve dusk = Stage.dimming(Track.Kind.LIGHT, 0, 1, 0.25).color();
        return new Stage()
                .camera(D3.UP.times(4), D3.ZERO, 30)
                .film(6, 6)
                .lamp(Mesh.CUBE, lamp, 2)
                .add(Mesh.CUBE, box, diffuse(0.8))
                .add(Mesh.RECTANGLE, at(0, 0, 0, 3), diffuse(0.5))
                .lamp(Mesh.RECTANGLE, facingDown(2, 0, 2, 0.3), 3)
                .add(new Light.Environment(Palette.noise(9, 6, 3), 1, Transform.IDENTITY))
                .animate(
                        9,
                        Track.moving(Track.Kind.SHAPE, 0, squash, turn, new Move.Fixed(lamp)),
                        Track.moving(Track.Kind.SHAPE, 1, new Move.Fixed(box), Stage.drift(0, 0.1, 0)),
                        new Track(Track.Kind.LIGHT, 0, List.of(turn), null, dusk));
    }
}
