package org.twinlux.cpu.lightmap;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.twinlux.core.lightmap.Records.TALLY_BUCKETS;
import static org.twinlux.core.lightmap.Records.TALLY_CONVERGED;
import static org.twinlux.core.lightmap.Records.TALLY_MEAN;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class WelfordTest {
    private final float[] tally = new float[TALLY_STRIDE];
    private final Welford welford = new Welford(tally, 0.05f, 4);

    @Test
    void statisticsUpdateOnceABucket() {
        List<Integer> updates = new ArrayList<>();
        for (int path = 1; path <= 200; path++) {
            welford.add(0, true, 1);
            if (tally[TALLY_BUCKETS] > updates.size()) {
                updates.add(path);
            }
            assertThat(tally[TALLY_CONVERGED]).isEqualTo(path >= 180 ? 1 : 0);
        }
        assertThat(updates).containsExactly(12, 36, 84, 180);
    }

    /** Twelve paths of 4, and of the next 24 only 6 valid, of 1: S = 12 (4 - 3)^2 + 6 (1 - 3)^2. */
    @Test
    void bucketsWeighByTheirValidPaths() {
        for (int path = 0; path < 36; path++) {
            welford.add(0, path < 18, path < 12 ? 4 : 1);
        }
        assertThat(tally[TALLY_MEAN]).isCloseTo(3, within(1e-6f));
        assertThat(welford.variance(0)).isCloseTo(36, within(1e-4f));
    }

    @Test
    void theToleranceIsAtNinetyFivePercent() {
        assertThat(welford.isWithinTolerance(1, 0.025f)).isTrue();
        assertThat(welford.isWithinTolerance(1, 0.026f)).isFalse();
    }

    @Test
    void aBlackTexelWaitsTwoMoreBuckets() {
        for (int path = 1; path <= 756; path++) {
            welford.add(0, true, 0);
            assertThat(tally[TALLY_CONVERGED]).isEqualTo(path == 756 ? 1 : 0);
        }
    }
}
