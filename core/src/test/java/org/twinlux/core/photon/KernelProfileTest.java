package org.twinlux.core.photon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class KernelProfileTest {
    private static final int RINGS = 100_000;

    /** Rings of equal area are evenly spaced in the squared radius. */
    private static double meanOverDisc(DoubleUnaryOperator f) {
        return IntStream.range(0, RINGS)
                .mapToDouble(i -> f.applyAsDouble((i + 0.5) / RINGS))
                .average()
                .orElseThrow();
    }

    @ParameterizedTest
    @EnumSource
    void isNormalisedAndKnowsItsSecondMoment(KernelProfile profile) {
        assertThat(meanOverDisc(t2 -> profile.weight((float) t2))).isCloseTo(1, within(1e-5));
        assertThat(meanOverDisc(t2 -> t2 * profile.weight((float) t2))).isCloseTo(profile.secondMoment(), within(1e-5));
    }
}
