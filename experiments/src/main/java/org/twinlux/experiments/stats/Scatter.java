package org.twinlux.experiments.stats;

import java.util.List;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.core.image.Image;

/**
 * How three or more independent images x_i lie about their mean m and about a fixed target t. Products of images are
 * weighted sums over their values.
 */
public final class Scatter {
    public static final int FEWEST_IMAGES = 3;

    private final int n;

    /** |x_i - m|^2 */
    private final double[] spread;

    /** (x_i - m) . (m - t) */
    private final double[] lean;

    /** |m - t|^2 */
    private final double distance;

    private final double totalSpread;

    public Scatter(List<Image> images, Image target, double[] weights) {
        n = images.size();
        spread = new double[n];
        lean = new double[n];
        double sum = 0;
        for (int v = 0; v < weights.length; v++) {
            double mean = 0;
            for (Image image : images) {
                mean += image.values()[v];
            }
            mean /= n;
            double weight = weights[v];
            double offset = mean - target.values()[v];
            sum += weight * offset * offset;
            for (int i = 0; i < n; i++) {
                double deviation = images.get(i).values()[v] - mean;
                spread[i] += weight * deviation * deviation;
                lean[i] += weight * deviation * offset;
            }
        }
        distance = sum;
        totalSpread = StatUtils.sum(spread);
    }

    /** Of one image. */
    public Estimate variance() {
        if (totalSpread == 0) {
            return new Estimate(0, 0, 0);
        }
        return Estimate.jackknife(Math.log(totalSpread / (n - 1)), n, i -> Math.log(varianceWithout(i)))
                .exp();
    }

    /** |E x - t|^2. The mean's own variance is taken off, so this is unbiased, and negative at times. */
    public Estimate biasSquared() {
        return Estimate.jackknife(distance - totalSpread / (n - 1) / n, n, i -> {
            double distanceWithout = distance - 2 * lean[i] / (n - 1) + spread[i] / (n - 1) / (n - 1);
            return distanceWithout - varianceWithout(i) / (n - 1);
        });
    }

    /**
     * The same where the target is noisy too, being the mean of other images. Those make {@code target}, whose own
     * target is the mean of these. Each side's variance is taken off, and their intervals add in quadrature.
     */
    public Estimate biasSquared(Scatter target) {
        Estimate own = biasSquared();
        Estimate other = target.biasSquared();
        double value = own.value() + other.value() - distance;
        double half = Math.hypot(own.high() - own.value(), other.high() - other.value());
        return new Estimate(value, value - half, value + half);
    }

    private double varianceWithout(int i) {
        return Math.max(0, totalSpread - spread[i] * n / (n - 1)) / (n - 2);
    }
}
