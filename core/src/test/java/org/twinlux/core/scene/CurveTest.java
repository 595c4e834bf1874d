package org.twinlux.core.scene;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.scene.Curve.Interpolation.LINEAR;
import static org.twinlux.core.scene.Curve.Interpolation.SMOOTH;
import static org.twinlux.core.scene.Curve.Interpolation.STEP;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class CurveTest {
    @Test
    void valuesAreHeldOutsideTheKeysAndAfterAStep() {
        Curve curve = Curve.of(Curve.Key.of(2, LINEAR, 1), Curve.Key.of(4, STEP, 5), Curve.Key.of(6, LINEAR, 0));
        assertThat(IntStream.range(0, 8).mapToDouble(frame -> curve.at(frame)[0]))
                .containsExactly(1.0, 1.0, 1.0, 3.0, 5.0, 5.0, 0.0, 0.0);
    }

    @Test
    void aSmoothCurveStartsAtRestHasNoKinkAndNeverOvershoots() {
        Curve curve = Curve.of(Curve.Key.of(0, SMOOTH, 0), Curve.Key.of(10, SMOOTH, 0.1), Curve.Key.of(12, SMOOTH, 9));
        assertThat(IntStream.rangeClosed(0, 120).mapToDouble(i -> curve.at(i / 10.0)[0]))
                .isSorted()
                .startsWith(0.0)
                .endsWith(9.0);
        double h = 1e-7;
        assertThat(curve.at(h)[0] / h).isCloseTo(0, within(1e-5));
        assertThat((curve.at(10 + h)[0] - 0.1) / h)
                .isCloseTo((0.1 - curve.at(10 - h)[0]) / h, within(1e-5))
                .isPositive();
    }

    @Test
    void givenSlopesReproduceACubic() {
        Curve cube = Curve.of(
                new Curve.Key(1, List.of(1.0), SMOOTH, List.of(), List.of(3.0)),
                new Curve.Key(3, List.of(27.0), SMOOTH, List.of(27.0), List.of()));
        assertThat(cube.at(1.5)[0]).isCloseTo(3.375, within(1e-12));
    }

    @Test
    void quaternionsTakeTheShortWayAtAnEvenPace() {
        double half = Math.toRadians(60);
        Move turn = new Move.Rotation(Curve.of(
                Curve.Key.of(0, LINEAR, 0, 0, 0, 1), Curve.Key.of(4, LINEAR, 0, 0, -Math.sin(half), -Math.cos(half))));
        assertThat(turn.at(1).rows())
                .containsExactly(Transform.rotate(0, 0, 1, 30).rows(), within(1e-12));
    }
}
