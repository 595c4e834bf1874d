package org.twinlux.core.guide;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.scene.Film;

/** A thumbnail, rendered only to see how noisy it is. Rays stand for time, so that a verdict is the same on any machine. */
public record Trial(Layers layers, Cost cost) {
    public static final int SAMPLES = 64;
    private static final int PIXELS = 400;

    /** Under this relative variance of one sample, a guide has too little to gain. */
    private static final double NOISY = 4;

    /** What a guided ray costs, with its shading and its training, over a plain one. */
    private static final double GUIDED_COST = 1.8;

    /** The same view, on no more pixels than the image has. */
    public static Film film(Film image) {
        double scale = Math.min(Math.sqrt((double) PIXELS / image.pixels()), 1);
        return new Film(
                (int) Math.ceil(scale * image.width()), (int) Math.ceil(scale * image.height()), image.filter());
    }

    boolean isNoisy() {
        return relativeVariance(this) > NOISY;
    }

    /** Whether this guided trial would reach a given error sooner than the plain one. */
    boolean beats(Trial plain) {
        return GUIDED_COST * relativeVariance(plain) * cost.rays() < plain.relativeVariance(this) * plain.cost.rays();
    }

    /** A pixel's level is its mean in both trials. Pixels far darker than most count for less, as they do in relMSE. */
    private double relativeVariance(Trial other) {
        double[] levels = IntStream.range(0, layers.color().pixels())
                .mapToDouble(pixel -> (level(pixel) + other.level(pixel)) / 2)
                .toArray();
        double dark = Arrays.stream(levels).sorted().toArray()[levels.length / 2] / 2;
        return IntStream.range(0, levels.length)
                .filter(pixel -> levels[pixel] > 0)
                .mapToDouble(pixel -> layers.layer("variance").color(pixel).luminance()
                        / (levels[pixel] * levels[pixel] + dark * dark))
                .average()
                .orElse(0);
    }

    private double level(int pixel) {
        return layers.color().color(pixel).luminance();
    }
}
