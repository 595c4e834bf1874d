package org.twinlux.experiments.metric;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;

/** HDR-FLIP (Andersson et al. 2021): each pixel's largest LDR-FLIP over the exposures that the reference calls for. */
final class HdrFlip implements Metric {
    /** The ACES curve is x (A x + B) / (x (C x + D) + E), for x = 0.6 times the exposed value. */
    private static final double A = 2.51;

    private static final double B = 0.03;
    private static final double C = 2.43;
    private static final double D = 0.59;
    private static final double E = 0.14;
    private static final double PRE_EXPOSURE = 0.6;

    /** The first exposure shows the brightest pixel at this level, and the last one the median. */
    private static final double BRIGHT = 0.85;

    @Override
    public String name() {
        return "hdr-flip";
    }

    @Override
    public String formula() {
        return "mean HDR-FLIP at 67 pixels per degree; ACES, exposed from the reference's maximum to its median";
    }

    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        double[] gains = gains(reference);
        return test -> errors(test, reference, gains).mean(0);
    }

    @Override
    public Optional<ErrorMap> map(Image test, Image reference) {
        return Optional.of(
                new ErrorMap(errors(test, reference, gains(reference)).toImage(), ErrorMap.Scale.UNIT));
    }

    /** The reference is perceived anew for each test, since all its exposures would fill hundreds of megabytes. */
    private static Plane errors(Image test, Image reference, double[] gains) {
        return Arrays.stream(gains)
                .mapToObj(gain -> Flip.errors(toneMapped(test, gain), Percept.of(toneMapped(reference, gain))))
                .reduce((a, b) -> Plane.over(test, (x, y) -> Math.max(a.at(x, y), b.at(x, y))))
                .orElseThrow();
    }

    /**
     * About a stop apart. The definition divides by the median, so a reference that is mostly black takes the median of
     * its lit pixels, and one that is all black is shown as it is.
     */
    private static double[] gains(Image reference) {
        double[] luminances = IntStream.range(0, reference.pixels())
                .mapToDouble(pixel -> reference.color(pixel).luminance())
                .sorted()
                .toArray();
        if (luminances[luminances.length / 2] <= 0) {
            luminances = Arrays.stream(luminances).filter(y -> y > 0).toArray();
        }
        if (luminances.length == 0) {
            return new double[] {1};
        }
        double largest = luminances[luminances.length - 1];
        double range = largest / luminances[luminances.length / 2];
        int count = Math.max(2, Double.isFinite(range) ? (int) Math.ceil(Math.log(range) / Math.log(2)) : 0);
        return IntStream.range(0, count)
                .mapToDouble(i -> bright() / largest * Math.pow(range, i / (count - 1.0)))
                .toArray();
    }

    /** The value that the curve takes to {@link #BRIGHT}. */
    private static double bright() {
        double a = A - BRIGHT * C;
        double b = B - BRIGHT * D;
        return (-b + Math.sqrt(b * b + 4 * a * BRIGHT * E)) / (2 * a) / PRE_EXPOSURE;
    }

    private static Image toneMapped(Image image, double gain) {
        float[] values = new float[image.values().length];
        for (int i = 0; i < values.length; i++) {
            double x = PRE_EXPOSURE * gain * Math.max(0, image.values()[i]);
            values[i] = (float) (x * (A * x + B) / (x * (C * x + D) + E));
        }
        return new Image(image.width(), image.height(), image.channels(), values);
    }
}
