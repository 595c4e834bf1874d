package org.twinlux.gpu.path;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.MachineException;

/** With made-up times. */
class PacingTest {
    /** Far under the two seconds of the strictest watchdog. */
    private static final double SHORT_SECONDS = 0.25;

    @ParameterizedTest
    @CsvSource({"2e6, 2048", "2e6, 1", "5e7, 2097152", "4e9, 262144", "4e9, 2097152"})
    void submissionsStayShortAndBecomeWorthTheirOverhead(double turnsPerSecond, int slots) {
        Pacing pacing = new Pacing();
        double seconds = 0;
        for (int i = 0; i < 20; i++) {
            seconds = submit(pacing, slots, turnsPerSecond);
            assertThat(seconds).isLessThan(SHORT_SECONDS);
        }
        assertThat(seconds).isGreaterThan(Math.min(0.01, 1000.0 * slots / turnsPerSecond));
    }

    @Test
    void oneSlowSubmissionShortensTheNext() {
        Pacing pacing = new Pacing();
        for (int i = 0; i < 20; i++) {
            submit(pacing, 4096, 1e8);
        }
        assertThat(submit(pacing, 4096, 1e7)).isGreaterThan(SHORT_SECONDS);
        assertThat(submit(pacing, 4096, 1e7)).isLessThan(SHORT_SECONDS);
    }

    @Test
    void oneFreakishlyQuickSubmissionDoesNotMakeTheNextLong() {
        Pacing pacing = new Pacing();
        for (int i = 0; i < 20; i++) {
            submit(pacing, 1 << 16, 1e7);
        }
        pacing.observe((long) pacing.turns(1 << 16) << 16, 0);
        assertThat(submit(pacing, 1 << 16, 1e7)).isLessThan(SHORT_SECONDS);
    }

    @Test
    void cutLoopsHalveTheTurnsUntilOneRayIsRefused() {
        Pacing pacing = new Pacing(8);
        for (int turns = 8; turns > 1; turns /= 2) {
            assertThat(pacing.turns(1)).isEqualTo(turns);
            pacing.loopsWereCut(turns, "a driver");
        }
        assertThatThrownBy(() -> pacing.loopsWereCut(pacing.turns(1), "a driver"))
                .isInstanceOf(MachineException.class)
                .hasMessageContainingAll("a driver", "65,535");
    }

    private static double submit(Pacing pacing, int slots, double turnsPerSecond) {
        long turns = (long) pacing.turns(slots) * slots;
        pacing.observe(turns, turns / turnsPerSecond);
        return turns / turnsPerSecond;
    }
}
