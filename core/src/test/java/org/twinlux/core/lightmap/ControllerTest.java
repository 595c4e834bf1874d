package org.twinlux.core.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.method.Parameters;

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
    void thePublishedRuleScalesTheRatioOutsideTheBand(double milliseconds, double factor) {
        assertThat(Controller.next(0.5, milliseconds, 16) / 0.5).isCloseTo(factor, within(1e-4));
    }

    @Test
    void theRatioStaysInItsRange() {
        assertThat(Controller.next(0.95, 1, 16)).isEqualTo(1);
        assertThat(Controller.next(0.0002, 100, 16)).isEqualTo(0.0001);
    }

    /** The device takes 2 ms for a launch of any size, and the caches are full after the tenth iteration. */
    @ParameterizedTest
    @CsvSource({"500000, 40e-9", "25000, 40e-9", "25000, 3e-9"})
    void thePredictiveRuleRisesToTheBudgetAndNeverOverrunsIt(int sites, double secondsPerPath) {
        var parameters = Parameters.bind(LightmapParameters.class, Map.of("budget-ms", "16"));
        Controller controller = new Controller(parameters.schedule(), 1 << 23);
        double[] times = new double[20];
        for (int i = 0; i < times.length; i++) {
            double spent = i < 10 ? 0.007 : 0.001;
            int dose = controller.dose(sites, spent);
            times[i] = spent + 0.002 + secondsPerPath * sites * dose / (1 << Round.DOSE_BITS);
            controller.observe(sites, dose, spent, times[i]);
        }
        assertThat(Arrays.stream(times)).allMatch(time -> time < 0.0162);
        assertThat(Arrays.stream(times).skip(5)).allMatch(time -> time > 0.0144);
        assertThat(times[19]).isCloseTo(0.016, within(2e-4));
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
