package org.twinlux.experiments.metric;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Srgb;

/** Structural similarity (Wang et al. 2004), averaged over the channels and the windows that lie inside the image. */
final class Ssim implements Metric {
    private static final int RADIUS = 5;
    private static final double[] WINDOW = Plane.gaussian(RADIUS, 1.5);
    private static final double C1 = 0.01 * 0.01;
    private static final double C2 = 0.03 * 0.03;

    /** A channel as displayed, and the windowed means of it and of its square. */
    private record Moments(Plane shown, Plane mean, Plane meanSquare) {
        static Moments of(Image image, int channel) {
            Plane shown = Plane.over(
                    image, pixel -> Srgb.encode(Math.clamp(image.color(pixel).get(channel), 0, 1)));
            Plane square = Plane.over(image, pixel -> shown.at(pixel) * shown.at(pixel));
            return new Moments(shown, shown.filtered(WINDOW, WINDOW), square.filtered(WINDOW, WINDOW));
        }
    }

    @Override
    public String name() {
        return "ssim";
    }

    @Override
    public String formula() {
        return "mean SSIM of sRGB values clipped to [0, 1]; 11x11 Gaussian, sigma 1.5; higher is better";
    }

    @Override
    public boolean isError() {
        return false;
    }

    @Override
    public double asError(double similarity) {
        return 1 - similarity;
    }

    @Override
    public int smallestSide() {
        return WINDOW.length;
    }

    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        List<Moments> channels =
                IntStream.range(0, 3).mapToObj(c -> Moments.of(reference, c)).toList();
        return test -> IntStream.range(0, 3)
                        .mapToDouble(c -> similarity(test, Moments.of(test, c), channels.get(c)))
                        .sum()
                / 3;
    }

    private static double similarity(Image size, Moments t, Moments r) {
        Plane meanProduct =
                Plane.over(size, pixel -> t.shown.at(pixel) * r.shown.at(pixel)).filtered(WINDOW, WINDOW);
        double sum = 0;
        for (int y = RADIUS; y < size.height() - RADIUS; y++) {
            for (int x = RADIUS; x < size.width() - RADIUS; x++) {
                int pixel = y * size.width() + x;
                double product = t.mean.at(pixel) * r.mean.at(pixel);
                double squares = t.mean.at(pixel) * t.mean.at(pixel) + r.mean.at(pixel) * r.mean.at(pixel);
                double covariance = meanProduct.at(pixel) - product;
                double variances = t.meanSquare.at(pixel) + r.meanSquare.at(pixel) - squares;
                sum += (2 * product + C1) * (2 * covariance + C2) / ((squares + C1) * (variances + C2));
            }
        }
        return sum / (size.width() - 2 * RADIUS) / (size.height() - 2 * RADIUS);
    }
}
