package org.twinlux.core.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ControllerTest {
    @ParameterizedTest
    @CsvSource({
        "13.61, 1",
        "16, 1",
        "18.39, 1",
        "13.59, 1.1111",
        "10, 1.1111",
        "18.41, 0.7822",
        "32, 0.45",
        "100, 0.225"
    })
    void itScalesTheRatioOutsideTheBand(double milliseconds, double factor) {
        assertThat(Controller.next(0.5, milliseconds, 16) / 0.5).isCloseTo(factor, within(1e-4));
    }

    @Test
    void theRatioStaysInItsRange() {
        assertThat(Controller.next(0.95, 1, 16)).isEqualTo(1);
        assertThat(Controller.next(0.0002, 100, 16)).isEqualTo(0.0001);
    }

    @Test
    void aFractionalDoseIsKeptOnAverageOverRoundsAndIterations() {
        int dose = (int) (2.25 * (1 << Round.DOSE_BITS));
        int paths = IntStream.range(0, 400)
                .map(i -> new Round(i, 1, dose, 0, 2).pathsOf(777) + new Round(i, 1, dose, 2, 1).pathsOf(777))
                .sum();
        assertThat(paths).isCloseTo(900, within(2));
    }
}
