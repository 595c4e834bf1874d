package org.twinlux.experiments.metric;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;

/** The metrics that can be chosen by name. Means run over pixels and channels of linear values. */
public final class Metrics {
    public static final Pointwise MSE = new Pointwise("mse", "mean of (t - r)^2", (t, r) -> (t - r) * (t - r));

    public static final Pointwise RELMSE =
            new Pointwise("relmse", "mean of (t - r)^2 / (r^2 + 0.01)", (t, r) -> (t - r) * (t - r) * relmseWeight(r));

    public static final Metric RELMSE_TRIMMED =
            new Trimmed("relmse-trimmed", "relmse without the worst 0.1% of its terms");

    public static final List<Metric> ALL = List.of(
            MSE,
            new Rmse("rmse", "sqrt(mse)"),
            RELMSE,
            RELMSE_TRIMMED,
            new Pointwise("mae", "mean of |t - r|", (t, r) -> Math.abs(t - r)),
            new Pointwise(
                    "smape",
                    "mean of |t - r| / (|t| + |r|), and 0 where both are 0",
                    (t, r) -> t == r ? 0 : Math.abs(t - r) / (Math.abs(t) + Math.abs(r))),
            new Psnr("psnr", "-10 log10(mse), in dB for a peak of 1; higher is better"),
            new Ssim(),
            new Flip());

    private Metrics() {}

    /** What relmse multiplies a squared difference by, where the reference is r. */
    public static double relmseWeight(double r) {
        return 1 / (r * r + 0.01);
    }

    /** How many of so many terms trimming keeps. */
    public static int untrimmed(int terms) {
        return terms - terms / 1000;
    }

    public static Metric named(String name) {
        return ALL.stream()
                .filter(metric -> metric.name().equals(name))
                .findFirst()
                .orElseThrow(() -> Names.unknown(
                        "metric", name, ALL.stream().map(Metric::name).toList()));
    }

    private record Rmse(String name, String formula) implements Metric {
        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            return test -> Math.sqrt(MSE.against(reference).applyAsDouble(test));
        }
    }

    private record Trimmed(String name, String formula) implements Metric {
        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            return test -> {
                double[] terms = new double[3 * reference.pixels()];
                Arrays.setAll(
                        terms,
                        i -> RELMSE.term()
                                .applyAsDouble(
                                        test.color(i / 3).get(i % 3),
                                        reference.color(i / 3).get(i % 3)));
                Arrays.sort(terms);
                return StatUtils.mean(terms, 0, untrimmed(terms.length));
            };
        }
    }

    private record Psnr(String name, String formula) implements Metric {
        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            return test -> -10 * Math.log10(MSE.against(reference).applyAsDouble(test));
        }

        @Override
        public boolean isError() {
            return false;
        }

        @Override
        public double asError(double decibels) {
            return Math.pow(10, -decibels / 10);
        }
    }
}
