package org.twinlux.experiments.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.function.IntToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.twinlux.core.image.Image;

class MetricsTest {
    private static Image image(IntToDoubleFunction ofIndex) {
        Image image = Image.black(24, 17, 3);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) ofIndex.applyAsDouble(i);
        }
        return image;
    }

    private static double score(String metric, Image test, Image reference) {
        return Metrics.named(metric).against(reference).applyAsDouble(test);
    }

    /** Half of the values are 0.02 against 0.01, and the rest are black in both images. */
    @ParameterizedTest
    @CsvSource({
        "mse, 5e-5",
        "rmse, 0.00707107",
        "relmse, 0.004950495",
        "mae, 0.005",
        "smape, 0.16666667",
        "psnr, 43.0103000"
    })
    void formulas(String metric, double expected) {
        assertThat(score(metric, image(i -> 0.02 * (i % 2)), image(i -> 0.01 * (i % 2))))
                .isCloseTo(expected, within(1e-6 * expected));
    }

    @Test
    void aLeakIntoBlackCounts() {
        assertThat(score("relmse", image(_ -> 0.1), image(_ -> 0))).isCloseTo(1, within(1e-6));
    }

    /** Of 1224 values, one is dropped. */
    @Test
    void trimmingDropsTheWorstThousandth() {
        Image black = image(_ -> 0);
        assertThat(score("relmse-trimmed", image(i -> i == 5 ? 1000 : 0.1), black))
                .isCloseTo(1, within(1e-6));
        assertThat(score("relmse-trimmed", image(i -> i == 5 || i == 9 ? 1 : 0), black))
                .isCloseTo(100.0 / 1223, within(1e-9));
    }

    @Test
    void equalImagesHaveNoError() {
        Image image = image(i -> i % 7 * 0.3);
        for (Metric metric : Metrics.ALL) {
            assertThat(metric.asError(score(metric.name(), image, image)))
                    .as(metric.name())
                    .isCloseTo(0, within(1e-12));
        }
    }

    /** The figure is scikit-image's, with gaussian_weights and without use_sample_covariance. */
    @Test
    void ssimOfAPattern() {
        assertThat(score("ssim", image(i -> i % 7 * 0.2 + i % 5 * 0.05), image(i -> i % 7 * 0.2)))
                .isCloseTo(0.9135948, within(1e-6));
    }

    /** Flat images have no features, and green against blue is the largest colour difference by definition. */
    @Test
    void flipOfFlatColours() {
        assertThat(score("flip", image(i -> i % 3 == 1 ? 1 : 0), image(i -> i % 3 == 2 ? 1 : 0)))
                .isCloseTo(1, within(1e-6));
        assertThat(score("flip", image(_ -> 1), image(_ -> 7))).isZero();
    }

    /** The figure comes from the definition with whole two-dimensional kernels, in YCxCz. */
    @Test
    void flipOfAPattern() {
        assertThat(score("flip", image(i -> i % 7 * 0.1 + (i % 72 < 30 ? 0.3 : 0)), image(i -> i % 7 * 0.1)))
                .isCloseTo(0.265562, within(1e-5));
    }
}
