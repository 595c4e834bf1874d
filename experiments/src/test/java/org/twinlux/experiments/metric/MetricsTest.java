package org.twinlux.experiments.metric;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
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
        "relmse-seesharp, 0.004950495",
        "relmse-falcor, 0.04545455",
        "relmse-pbrt, 0.125",
        "relmse-figuregen, 0.25",
        "mae, 0.005",
        "mape, 0.25",
        "nmae, 1",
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
        assertThat(score("relmse-seesharp", image(_ -> 0.1), image(_ -> 0))).isZero();
    }

    @Test
    void blackReferencesHaveFiniteErrors() {
        Image test = image(i -> i % 5 * 0.1);
        for (Metric metric : Metrics.all()) {
            assertThat(Double.isFinite(score(metric.name(), test, image(_ -> 0))))
                    .as(metric.name())
                    .isEqualTo(!metric.name().equals("nmae"));
            assertThat(score(metric.name(), test, image(i -> i < 100 ? i : 0)))
                    .as(metric.name())
                    .isFinite();
        }
    }

    @Test
    void aNanIsNeverHidden() {
        Image test = image(i -> i == 600 ? Double.NaN : 0.4);
        for (Metric metric : Metrics.all()) {
            assertThat(score(metric.name(), test, image(_ -> 0.5)))
                    .as(metric.name())
                    .isNaN();
        }
    }

    @Test
    void oneChannelIsGrey() {
        Image grey = Image.black(24, 17, 1);
        Arrays.fill(grey.values(), 0.25f);
        Image reference = image(i -> i % 7 * 0.1);
        for (Metric metric : Metrics.all()) {
            assertThat(score(metric.name(), grey, reference))
                    .as(metric.name())
                    .isEqualTo(score(metric.name(), image(_ -> 0.25), reference));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"relmse", "smape", "flip", "hdr-flip"})
    void aMapAveragesToItsMetric(String name) {
        Image test = image(i -> i % 11 * 0.2);
        Image reference = image(i -> i % 7 * 0.3);
        Image map = Metrics.named(name).map(test, reference).orElseThrow().values();
        assertThat((double) map.mean().x()).isCloseTo(score(name, test, reference), withinPercentage(1e-3));
    }

    /** A metric as a researcher would write it. */
    public static class Peak implements Metric {
        @Override
        public String name() {
            return "peak";
        }

        @Override
        public String formula() {
            return "the first value of t over that of r";
        }

        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            return test -> test.values()[0] / reference.values()[0];
        }
    }

    public static final class Impostor extends Peak {
        @Override
        public String name() {
            return "mse";
        }
    }

    @Test
    void aPlugInAddsAMetricButReplacesNone(@TempDir Path jar) throws IOException {
        Path services = jar.resolve("META-INF/services/" + Metric.class.getName());
        ClassLoader usual = Thread.currentThread().getContextClassLoader();
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, usual)) {
            Thread.currentThread().setContextClassLoader(loader);
            AtomicFiles.writeString(services, Peak.class.getName());
            assertThat(score("peak", image(_ -> 6), image(_ -> 2))).isEqualTo(3);
            AtomicFiles.writeString(services, Impostor.class.getName());
            assertThatThrownBy(Metrics::all).isInstanceOf(InputException.class).hasMessageContaining("is taken");
            AtomicFiles.writeString(services, "no.such.Metric");
            assertThatThrownBy(Metrics::all).isInstanceOf(InputException.class).hasMessageContaining("no.such.Metric");
        } finally {
            Thread.currentThread().setContextClassLoader(usual);
        }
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
        for (Metric metric : Metrics.all()) {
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

    /** The figure is that of NVIDIA's C++ implementation, over 8 exposures. */
    @Test
    void hdrFlipOfAPattern() {
        IntToDoubleFunction reference = i -> Math.pow(2, i / 3 % 24 * 0.6 - 6) * (1 + i % 7 * 0.1);
        Image test = image(i -> reference.applyAsDouble(i) * (1 + i % 5 * 0.2));
        assertThat(score("hdr-flip", test, image(reference))).isCloseTo(0.3253776, within(1e-5));
    }
}
