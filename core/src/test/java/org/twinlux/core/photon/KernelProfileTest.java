package org.twinlux.core.photon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class KernelProfileTest {
    private static final int RINGS = 100_000;

    /** Rings of equal area are evenly spaced in the squared radius. */
    private static double meanOverDisc(DoubleUnaryOperator f) {
        return IntStream.range(0, RINGS)
                .mapToDouble(i -> f.applyAsDouble((i + 0.5) / RINGS))
                .average()
                .orElseThrow();
    }

    private record Power(String name, double exponent) implements PhotonKernel {
        @Override
        public double weight(double distance) {
            return 7 * Math.pow(1 - distance * distance, exponent);
        }
    }

    static Stream<KernelProfile> profiles() {
        return Stream.concat(
                Stream.of("box", "cone", "epanechnikov", "gaussian").map(KernelProfile::named),
                Stream.of(KernelProfile.of(new Power("biweight", 2))));
    }

    @Test
    void aUsersKernelIsScaledToAMeanOfOneUnlessItCannotBe() {
        KernelProfile biweight = KernelProfile.of(new Power("biweight", 2));
        assertThat(biweight.weight(0.5f)).isCloseTo(0.75f, within(1e-4f));
        assertThat(biweight.secondMoment()).isCloseTo(0.25, within(1e-4));
        assertThatThrownBy(() -> KernelProfile.of(new Power("pole", -1))).hasMessageContaining("Infinity at 1");
        assertThatThrownBy(() -> KernelProfile.of(new Power("needle", 500))).hasMessageContaining("may peak");
    }

    @ParameterizedTest
    @MethodSource("profiles")
    void isNormalisedAndKnowsItsSecondMoment(KernelProfile profile) {
        assertThat(meanOverDisc(t2 -> profile.weight((float) t2))).isCloseTo(1, within(1e-5));
        assertThat(meanOverDisc(t2 -> t2 * profile.weight((float) t2))).isCloseTo(profile.secondMoment(), within(1e-5));
    }
}
