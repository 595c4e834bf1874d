package org.twinlux.experiments.reference;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.results.Provenance.Floor;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Scatter;

/**
 * Independent replicates of the true image, each of so many steps, and their mean.
 *
 * @param biases each replicate's noisy estimate of its own bias; none if the method is unbiased
 */
public record Reference(int steps, List<Image> replicates, Image mean, List<Image> biases) {
    /** A power of two, as {@link #withNoise} needs. */
    public static final int REPLICATES = 8;

    /** Bias is judged by how far a replicate has moved since it had this many times fewer steps. */
    public static final int LOOK_BACK = 8;

    public static final int MAX_SPP = 1 << 30;

    static Reference unbiased(int steps, List<Image> replicates) {
        return new Reference(steps, replicates, mean(replicates), List.of());
    }

    /** If the bias b has fallen by a factor f since the earlier images, they lie (f - 1) b from the replicates. */
    static Reference consistent(int steps, List<Image> replicates, List<Image> earlier, double fall) {
        List<Image> biases = IntStream.range(0, REPLICATES)
                .mapToObj(k -> blend(List.of(earlier.get(k), replicates.get(k)), 1 / (fall - 1), -1 / (fall - 1)))
                .toList();
        return new Reference(steps, replicates, mean(replicates), biases);
    }

    /** The factor by which a method's bias has fallen over the look back; NaN if it does not say. */
    public static double biasFall(Renderer<?> renderer, int steps) {
        return renderer.relativeBias(steps / LOOK_BACK).orElse(Double.NaN)
                / renderer.relativeBias(steps).orElse(Double.NaN);
    }

    public int spp() {
        return REPLICATES * steps;
    }

    /** With the {@link #weights} for findings in this metric; empty if the method is unbiased. */
    public Optional<Estimate> biasSquared(Metric findings) {
        return biases.isEmpty()
                ? Optional.empty()
                : Optional.of(new Scatter(biases, black(), weights(findings, biases)).biasSquared());
    }

    /**
     * What makes a relmse of an image's squared differences. Trimming drops the values in which a sample scatters
     * most, since dropping each image's own worst would not leave a sum that splits into bias and variance.
     */
    public double[] weights(Metric findings, List<Image> sample) {
        int count = mean.values().length;
        int kept = findings.equals(Metrics.RELMSE_TRIMMED) ? Metrics.untrimmed(count) : count;
        double[] weights = new double[count];
        Arrays.setAll(weights, v -> Metrics.relmseWeight(mean.values()[v]) / kept);
        if (kept < count) {
            double[] scatter = new double[count];
            float[] centre = mean(sample).values();
            for (Image image : sample) {
                Arrays.setAll(scatter, v -> scatter[v] + weights[v] * Math.pow(image.values()[v] - centre[v], 2));
            }
            double limit = Arrays.stream(scatter).sorted().toArray()[kept - 1];
            Arrays.setAll(weights, v -> scatter[v] > limit ? 0 : weights[v]);
        }
        return weights;
    }

    public Floor floor(Metric metric) {
        ToDoubleFunction<Image> score = metric.against(mean);
        Image bias = biases.isEmpty() ? black() : bias(metric, score);
        DoubleUnaryOperator floor = scale -> withNoise(score, blend(List.of(mean, bias), 1, -scale), replicates, scale);
        double noise = withNoise(score, mean, replicates, 1);
        return new Floor(noise, biases.isEmpty() ? noise : floor.applyAsDouble(1), floor.applyAsDouble(Math.sqrt(2)));
    }

    /**
     * The mean of the biases, shrunk to take the power of its own noise off. The metric's scores for that noise and
     * for twice as much give a power law, which tells how many times stronger than its noise the mean is. For a squared
     * error this is exactly the subtraction of the noise's score.
     */
    private Image bias(Metric metric, ToDoubleFunction<Image> score) {
        Image noisy = mean(biases);
        double whole = metric.asError(score.applyAsDouble(blend(List.of(mean, noisy), 1, -1)));
        double once = metric.asError(withNoise(score, mean, biases, 1));
        double twice = metric.asError(withNoise(score, mean, biases, 2));
        if (!(twice > once && once > 0)) {
            return noisy;
        }
        double strength = Math.pow(2, Math.log(whole / once) / Math.log(twice / once));
        return blend(List.of(noisy), Math.sqrt(Math.max(0, 1 - 1 / (strength * strength))));
    }

    /**
     * The score of an image plus {@code scale} times the noise of a sample's mean.
     *
     * <p>Adding half of the sample and subtracting the rest cancels the signal and leaves noise as strong as the
     * mean's, with its structure, so any metric can be applied. Over the Walsh patterns of signs, a squared error
     * averages to exactly the sample's variance over its size.
     */
    private static double withNoise(ToDoubleFunction<Image> score, Image image, List<Image> sample, double scale) {
        double[] scores = IntStream.range(1, REPLICATES)
                .parallel()
                .mapToDouble(pattern -> score.applyAsDouble(withNoise(image, sample, pattern, scale)))
                .toArray();
        return StatUtils.mean(scores);
    }

    private static Image withNoise(Image image, List<Image> sample, int pattern, double scale) {
        double[] signs = IntStream.range(0, REPLICATES)
                .mapToDouble(k -> (Integer.bitCount(pattern & k) % 2 == 0 ? scale : -scale) / REPLICATES)
                .toArray();
        return blend(List.of(image, blend(sample, signs)), 1, 1);
    }

    /** An image that lies as far from the mean as the true one does. */
    public Image standIn() {
        return withNoise(mean, replicates, 1, 1);
    }

    private Image black() {
        return Image.black(mean.width(), mean.height(), mean.channels());
    }

    public static Image mean(List<Image> images) {
        return blend(
                images, images.stream().mapToDouble(_ -> 1.0 / images.size()).toArray());
    }

    /** The weighted sum, added up in double. */
    static Image blend(List<Image> images, double... weights) {
        Image first = images.getFirst();
        double[] sums = new double[first.values().length];
        for (int k = 0; k < weights.length; k++) {
            float[] term = images.get(k).values();
            for (int i = 0; i < sums.length; i++) {
                sums[i] += weights[k] * term[i];
            }
        }
        float[] values = new float[sums.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = (float) sums[i];
        }
        return new Image(first.width(), first.height(), first.channels(), values);
    }
}
