package org.twinlux.experiments.metric;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import java.util.ServiceLoader;
import java.util.function.DoubleBinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.ErrorMap.Scale;

/** The metrics that can be chosen by name. Means run over pixels and channels of linear values. */
public final class Metrics {
    public static final Pointwise MSE = squared("mse", "(t - r)^2", (t, r) -> (t - r) * (t - r));

    public static final Pointwise RELMSE =
            squared("relmse", "(t - r)^2 / (r^2 + 0.01)", (t, r) -> (t - r) * (t - r) * relmseWeight(r));

    public static final Metric RELMSE_TRIMMED = new Trimmed(RELMSE);
    public static final Metric FLIP = new Flip();

    private static final Pointwise MAE = absolute("mae", "|t - r|", (t, r) -> Math.abs(t - r));

    /** Each of these has a trimmed form too. Those named after another tool are its relative mse. */
    private static final List<Pointwise> MEANS = List.of(
            MSE,
            RELMSE,
            squared("relmse-falcor", "(t - r)^2 / (r^2 + 0.001)", (t, r) -> (t - r) * (t - r) / (r * r + 0.001)),
            squared("relmse-figuregen", "(t - r)^2 / (r^2 + 0.0001)", (t, r) -> (t - r) * (t - r) / (r * r + 0.0001)),
            squared("relmse-pbrt", "(t - r)^2 / (r + 0.01)^2", (t, r) -> (t - r) * (t - r) / ((r + 0.01) * (r + 0.01))),
            squared(
                    "relmse-seesharp",
                    "(t - r)^2 / (r^2 + 0.01), and 0 where r is 0",
                    (t, r) -> r == 0 ? 0 : (t - r) * (t - r) * relmseWeight(r)),
            MAE,
            absolute("mape", "|t - r| / (|r| + 0.01)", (t, r) -> Math.abs(t - r) / (Math.abs(r) + 0.01)),
            absolute(
                    "smape",
                    "|t - r| / (|t| + |r|), and 0 where both are 0",
                    (t, r) -> t == r ? 0 : Math.abs(t - r) / (Math.abs(t) + Math.abs(r))));

    private static final List<Metric> BUILT_IN = Stream.concat(
                    MEANS.stream().flatMap(mean -> Stream.of(mean, new Trimmed(mean))),
                    Stream.of(
                            new Rmse("rmse", "sqrt(mse)", MSE),
                            new Rmse("rmse-trimmed", "sqrt(mse-trimmed)", new Trimmed(MSE)),
                            new Nmae("nmae", "sum of |t - r| over sum of |r|"),
                            new Psnr("psnr", "-10 log10(mse), in dB for a peak of 1; higher is better"),
                            new Ssim(),
                            FLIP,
                            new HdrFlip()))
            .toList();

    private Metrics() {}

    /** The built-in ones, then those of the jars on the class path. */
    public static List<Metric> all() {
        List<Metric> all = new ArrayList<>(BUILT_IN);
        try {
            for (Metric metric : ServiceLoader.load(Metric.class)) {
                String type = metric.getClass().getName();
                require(
                        metric.name().matches("[a-z][a-z0-9-]*"),
                        "%s names its metric '%s'; use lower-case letters, digits and hyphens",
                        type,
                        metric.name());
                require(
                        all.stream().noneMatch(other -> other.name().equals(metric.name())),
                        "%s names its metric '%s', which is taken",
                        type,
                        metric.name());
                all.add(metric);
            }
        } catch (ServiceConfigurationError e) {
            throw new InputException("a plug-in's metric cannot be loaded: " + e.getMessage(), e);
        }
        return all;
    }

    public static Optional<Metric> find(String name) {
        return all().stream().filter(metric -> metric.name().equals(name)).findFirst();
    }

    public static Metric named(String name) {
        return find(name)
                .orElseThrow(() -> Names.unknown(
                        "metric", name, all().stream().map(Metric::name).toList()));
    }

    /** What relmse multiplies a squared difference by, where the reference is r. */
    public static double relmseWeight(double r) {
        return 1 / (r * r + 0.01);
    }

    /** How many of so many terms trimming keeps. */
    public static int untrimmed(int terms) {
        return terms - terms / 1000;
    }

    private static Pointwise squared(String name, String formula, DoubleBinaryOperator term) {
        return new Pointwise(name, "mean of " + formula, Scale.SQUARED, term);
    }

    private static Pointwise absolute(String name, String formula, DoubleBinaryOperator term) {
        return new Pointwise(name, "mean of " + formula, Scale.ABSOLUTE, term);
    }

    private record Rmse(String name, String formula, Metric squared) implements Metric {
        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            ToDoubleFunction<Image> mse = squared.against(reference);
            return test -> Math.sqrt(mse.applyAsDouble(test));
        }
    }

    private record Nmae(String name, String formula) implements Metric {
        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            ToDoubleFunction<Image> mae = MAE.against(reference);
            double magnitude = mae.applyAsDouble(Image.black(reference.width(), reference.height(), 1));
            return test -> {
                double error = mae.applyAsDouble(test);
                return error == 0 ? 0 : error / magnitude;
            };
        }
    }

    private record Psnr(String name, String formula) implements Metric {
        @Override
        public ToDoubleFunction<Image> against(Image reference) {
            ToDoubleFunction<Image> mse = MSE.against(reference);
            return test -> -10 * Math.log10(mse.applyAsDouble(test));
        }

        @Override
        public boolean isError() {
            return false;
        }

        @Override
        public double asError(double decibels) {
            return Math.pow(10, -decibels / 10);
        }

        @Override
        public String errorName() {
            return MSE.name();
        }
    }
}
