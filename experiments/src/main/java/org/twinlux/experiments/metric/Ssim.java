package org.twinlux.experiments.metric;

import java.util.List;
import java.util.Optional;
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
        static List<Moments> of(Image image) {
            float[] rgb = Plane.rgb(image);
            return IntStream.range(0, 3)
                    .mapToObj(c -> Plane.over(
                            image, (x, y) -> Srgb.encode(Math.clamp(rgb[3 * (y * image.width() + x) + c], 0, 1))))
                    .map(shown -> new Moments(
                            shown, windowed(shown), windowed(Plane.over(image, (x, y) -> square(shown.at(x, y))))))
                    .toList();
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
    public String errorName() {
        return "1 - ssim";
    }

    @Override
    public int smallestSide() {
        return WINDOW.length;
    }

    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        List<Moments> r = Moments.of(reference);
        return test -> 1 - dissimilarity(test, r).mean(RADIUS);
    }

    @Override
    public Optional<ErrorMap> map(Image test, Image reference) {
        return Optional.of(
                new ErrorMap(dissimilarity(test, Moments.of(reference)).toImage(), ErrorMap.Scale.UNIT));
    }

    private static Plane dissimilarity(Image test, List<Moments> reference) {
        List<Moments> moments = Moments.of(test);
        Plane sum = Plane.black(test);
        for (int c = 0; c < 3; c++) {
            addThird(sum, test, moments.get(c), reference.get(c));
        }
        return sum;
    }

    /** In terms of t - r, whose variance is var t + var r - 2 cov, so that floats lose nothing on similar images. */
    private static void addThird(Plane sum, Image size, Moments t, Moments r) {
        Plane meanSquareGap = windowed(Plane.over(size, (x, y) -> square(t.shown.at(x, y) - r.shown.at(x, y))));
        sum.eachRow(y -> {
            for (int x = 0; x < size.width(); x++) {
                double gap = square(t.mean.at(x, y) - r.mean.at(x, y));
                double squares = square(t.mean.at(x, y)) + square(r.mean.at(x, y));
                double variances = (double) t.meanSquare.at(x, y) + r.meanSquare.at(x, y) - squares;
                double luminance = 1 - gap / (squares + C1);
                double structure = 1 - (meanSquareGap.at(x, y) - gap) / (variances + C2);
                sum.rows()[y][x] += (float) ((1 - luminance * structure) / 3);
            }
        });
    }

    private static Plane windowed(Plane plane) {
        return plane.filtered(WINDOW, WINDOW);
    }

    private static double square(double value) {
        return value * value;
    }
}
