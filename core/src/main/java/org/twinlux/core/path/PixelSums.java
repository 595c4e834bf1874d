package org.twinlux.core.path;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.scene.Film;

/** Each pixel's sums over its samples, in double precision, and the layers that follow from them. */
public record PixelSums(Film film, int stride, double[] values) {
    public static final int SUM_COLOR = 0;
    public static final int SUM_SQUARES = 3;
    public static final int SUM_NON_FINITE = 6;

    /** Not a sum: one more than the index of the first sample that was not finite. */
    public static final int SUM_FIRST_NON_FINITE = 7;

    /** From here on, the sums are kept only if all layers are wanted. */
    public static final int SUM_DIRECT = 8;

    public static final int SUM_ALBEDO = 11;
    public static final int SUM_NORMAL = 14;
    public static final int SUM_DEPTH = 17;

    private static final int EXAMPLES = 8;

    public static PixelSums zero(Film film, boolean allLayers) {
        return zero(film, stride(allLayers));
    }

    /** Of only the first so many sums of each pixel. */
    public static PixelSums zero(Film film, int stride) {
        return new PixelSums(film, stride, new double[film.pixels() * stride]);
    }

    public static int stride(boolean allLayers) {
        return allLayers ? SUM_DEPTH + 1 : SUM_DIRECT;
    }

    public void countNonFinite(int pixel, double count, int firstSample) {
        int at = pixel * stride;
        if (values[at + SUM_NON_FINITE] == 0 || firstSample + 1.0 < values[at + SUM_FIRST_NON_FINITE]) {
            values[at + SUM_FIRST_NON_FINITE] = firstSample + 1.0;
        }
        values[at + SUM_NON_FINITE] += count;
    }

    /** The means over {@code samples} samples. The layer {@code variance} is that of one sample, not of the mean. */
    public Layers layers(int samples) {
        double n = Math.max(samples, 1);
        Map<String, Image> named = new LinkedHashMap<>();
        if (stride > SUM_DIRECT) {
            named.put("albedo", image(3, i -> values[i + SUM_ALBEDO] / n));
            named.put("normal", image(3, i -> values[i + SUM_NORMAL] / n));
            named.put("depth", image(1, i -> values[i + SUM_DEPTH] / n));
            named.put("direct", image(3, i -> values[i + SUM_DIRECT] / n));
            named.put("indirect", image(3, i -> (values[i + SUM_COLOR] - values[i + SUM_DIRECT]) / n));
        }
        named.put("variance", image(3, i -> {
            double spread = values[i + SUM_SQUARES] - values[i + SUM_COLOR] * values[i + SUM_COLOR] / n;
            return samples > 1 ? Math.max(spread, 0) / (n - 1) : 0;
        }));
        return new Layers(color(samples), named);
    }

    public Image color(int samples) {
        double n = Math.max(samples, 1);
        return image(3, i -> values[i + SUM_COLOR] / n);
    }

    public NonFinite nonFinite() {
        long total = 0;
        List<NonFinite.Sample> examples = new ArrayList<>();
        for (int pixel = 0; pixel < film.pixels(); pixel++) {
            long count = (long) values[pixel * stride + SUM_NON_FINITE];
            total += count;
            if (count > 0 && examples.size() < EXAMPLES) {
                int sample = (int) (values[pixel * stride + SUM_FIRST_NON_FINITE] - 1);
                examples.add(new NonFinite.Sample(pixel % film.width(), pixel / film.width(), sample));
            }
        }
        return new NonFinite(total, examples);
    }

    /** The function is given the offset of a pixel's sums plus a channel. */
    private Image image(int channels, IntToDoubleFunction value) {
        return Image.of(film.width(), film.height(), channels, stride, value);
    }
}
