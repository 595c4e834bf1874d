package org.twinlux.experiments.sequence;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.scene.Scene;

/** A row of 8 pixels: a wall at depth 5 that stands still, and before it a post that moves 2 pixels to the right. */
class FrameMeasuresTest {
    private static final double WEIGHT = 1 / 1.01;

    private static Image row(int channels, IntToDoubleFunction value) {
        Image image = Image.black(8, 1, channels);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) value.applyAsDouble(i / channels);
        }
        return image;
    }

    private static Layers frame(int post, int postId, double wallMotion) {
        Image motion = Image.black(8, 1, 2);
        for (int x = 0; x < 8; x++) {
            motion.values()[2 * x] = (float) (x == post ? -2 : wallMotion);
        }
        Image depth = row(1, x -> x == post ? 2 : 5);
        return new Layers(
                row(3, _ -> 0),
                Map.of(
                        "depth",
                        depth,
                        "previous-depth",
                        depth,
                        "depth-gradient",
                        row(2, _ -> 0),
                        "id",
                        row(1, x -> x == post ? postId : 0),
                        "motion",
                        motion,
                        "emission",
                        row(3, x -> x == 7 ? 9 : 0)));
    }

    private static int[] sources(Reprojection motion) {
        return IntStream.range(0, 8).map(motion::source).toArray();
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1})
    void whatThePostHidIsDisoccludedEvenIfTheyAreOneObject(int postId) {
        assertThat(sources(Reprojection.between(frame(1, postId, 0), frame(3, postId, 0))))
                .containsExactly(0, -1, 2, 1, 4, 5, 6, 7);
    }

    @Test
    void pointsFromOffTheScreenAndAfterACutAreNew() {
        assertThat(sources(Reprojection.between(frame(1, 1, 0), frame(3, 1, 0.7))))
                .containsExactly(0, 2, 3, 1, 5, 6, 7, -1);
        assertThat(sources(Reprojection.between(null, frame(3, 1, 0)))).containsOnly(-1);
    }

    @Test
    void anErrorThatMovesWithItsSurfaceIsNoFlickerAndNorIsAChangeOfTheLight() {
        Reprojection motion = Reprojection.between(frame(1, 1, 0), frame(3, 1, 0));
        FrameMeasures measures = new FrameMeasures(1, row(3, _ -> 1), motion, row(3, _ -> 0.5), null);
        Image before = row(3, x -> x == 1 ? 0.75 : 0.5);

        Map<String, Double> steady = measures.of(row(3, x -> x == 3 ? 1.25 : x == 1 ? 0.5 : 1), before);
        assertThat(steady).containsEntry("flicker", 0.0).containsOnlyKeys("flicker", "disocclusion", "energy-lost");
        assertThat(steady.get("disocclusion")).isCloseTo(0.25 * WEIGHT, within(1e-9));
        assertThat(steady.get("energy-lost")).isCloseTo(0.25 / 7, within(1e-6));
        assertThat(measures.of(row(3, _ -> 1), before).get("flicker")).isCloseTo(0.0625 * WEIGHT / 7, within(1e-9));
    }

    /** A blend with weight 0.2 leaves 0.8^n of the old light after n frames, which first is under 5% at 14. */
    @Test
    void anExponentialAverageFollowsALightInTheKnownTime() {
        Reprojection motion = Reprojection.between(null, frame(3, 1, 0));
        FrameMeasures measures = new FrameMeasures(1, row(3, _ -> 0.1), motion, null, row(3, x -> 0.1 + x));
        SortedMap<Integer, Double> residuals = new TreeMap<>();
        for (int frame = 10; frame < 30; frame++) {
            double left = Math.pow(0.8, frame - 9);
            residuals.put(frame, measures.of(row(3, x -> 0.1 + left * x), null).get("light-residual"));
            assertThat(residuals.get(frame)).isCloseTo(left, within(1e-6));
        }
        assertThat(new LightChange(10, 10, 30).framesToFollow(residuals)).hasValue(14);
        assertThat(new LightChange(10, 10, 20).framesToFollow(residuals)).hasValue(Double.POSITIVE_INFINITY);
    }

    @Test
    void changesOfTheLightAreFoundAndUndoneWhileTheCameraMovesOn() {
        Scene scene = Scenes.load("svgf-slide", Path.of(""), Map.of());
        assertThat(LightChange.in(scene, 32)).isEmpty();
        assertThat(LightChange.in(scene, 60)).containsExactly(new LightChange(32, 32, 60));
        Scene undone = new LightChange(32, 32, 60).undone(scene);
        assertThat(undone.at(40).shapes())
                .isEqualTo(scene.shapes())
                .isNotEqualTo(scene.at(40).shapes());
        assertThat(undone.at(9).camera()).isEqualTo(scene.at(9).camera());
    }
}
