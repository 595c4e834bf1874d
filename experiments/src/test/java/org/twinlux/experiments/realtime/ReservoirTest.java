package org.twinlux.experiments.realtime;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Light;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Move;
import org.twinlux.core.scene.Track;
import org.twinlux.core.testing.D3;
import org.twinlux.core.testing.Estimate;
import org.twinlux.core.testing.Palette;
import org.twinlux.core.testing.Stage;
import org.twinlux.core.testing.Twin;

/** ReSTIR's invariants, and that its unbiased form is. */
class ReservoirTest {
    private static final String NO_REUSE =
            "max-depth=2 direct=restir light-pick=uniform restir-history=0 restir-rounds=0";

    /** A red sun, and a green one, straight above. Alone they would show the floor as (1, 0, 0) and (0, 1, 0). */
    private static Stage twoSuns() {
        return Frames.floor(1, 64)
                .add(new Light.Directional(new Vector3d(0, 0, -1), new Vec3(2 * Floats.PI, 0, 0)))
                .add(new Light.Directional(new Vector3d(0, 0, -1), new Vec3(0, 2 * Floats.PI, 0)));
    }

    @Test
    void oneCandidateWeighsOneOverItsDensity() {
        Image image =
                Frames.render(twoSuns(), 1, NO_REUSE + " restir-candidates=1").color();
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            assertThat(image.color(pixel).max()).isCloseTo(2, within(1e-4f));
            assertThat(image.color(pixel).sum()).isCloseTo(2, within(1e-4f));
        }
    }

    @Test
    void aCandidateIsKeptByItsShareOfTheWeights() {
        Image image =
                Frames.render(twoSuns(), 1, NO_REUSE + " restir-candidates=2").color();
        double[] red = IntStream.range(0, image.pixels())
                .mapToDouble(pixel -> image.color(pixel).x() > 0 ? 1 : 0)
                .toArray();
        Estimate.of(red).assertIs("the red sun's share", 0.212671 / (0.212671 + 0.715160), 0.15);
    }

    @ParameterizedTest
    @ValueSource(strings = {"light-pick=power", "light-pick=tree restir-rounds=2"})
    void unbiasedReuseKeepsTheMeanUnderAMovingCamera(String setting) {
        Move camera = new Move.Fixed(Stage.looking(new D3(0, -3, 3), D3.ZERO));
        Stage stage =
                Frames.yard(40, 24).animate(8, Track.moving(Track.Kind.CAMERA, 0, camera, Stage.drift(0.1, 0, 0)));
        meanOfFourthFrame(stage, setting).assertIs("the mean", truthOfFourthFrame(stage), 0.03);
    }

    @Test
    void unbiasedReuseKeepsTheMeanBehindMasksAndMovingThings() {
        Stage stage = Frames.moving(Frames.yard(64, 40))
                .add(Mesh.RECTANGLE, Stage.at(1, 0, 1.2, 1), Palette.mask(0.5, Palette.twoSided(Palette.diffuse(0.5))));
        meanOfFourthFrame(stage, "restir-history=20").assertIs("the mean", truthOfFourthFrame(stage), 0.03);
    }

    @Test
    void biasedReuseLosesLight() {
        Stage stage = Frames.yard(40, 24);
        Estimate mean = meanOfFourthFrame(stage, "restir-reuse=biased");
        assertThat(mean.mean() + mean.margin()).isLessThan(truthOfFourthFrame(stage));
    }

    @Test
    void reuseLowersTheVariance() {
        Stage stage = Frames.yard(24, 16);
        String fresh = "max-depth=2 direct=restir restir-candidates=2 restir-radius=4";
        double alone = Frames.CPU
                .replicate(stage, 1, Frames.settings(fresh + " restir-rounds=0"))
                .variance();
        double spatial = Frames.CPU.replicate(stage, 1, Frames.settings(fresh)).variance();
        double both = Frames.CPU.replicate(stage, 4, Frames.settings(fresh)).variance();
        assertThat(List.of(both, spatial, alone)).isSorted().doesNotHaveDuplicates();
    }

    private static Estimate meanOfFourthFrame(Stage stage, String setting) {
        String[] settings = Frames.settings("max-depth=2 direct=restir restir-candidates=4 restir-radius=8 " + setting);
        return Frames.CPU.replicate(stage, 4, settings).of(Frames::mean);
    }

    private static double truthOfFourthFrame(Stage stage) {
        return Frames.mean(Frames.PATH
                .render(Twin.job(stage.compile()).frozenAt(3), 256, "max-depth=2")
                .color());
    }
}
