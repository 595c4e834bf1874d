package org.twinlux.core.image;

import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.twinlux.core.math.Vec3;

/** Float pixels with interleaved channels: one for a number, three for a colour or a vector. */
public record Image(int width, int height, int channels, float[] values) {
    /** Smaller images are not worth a second thread. */
    private static final int PARALLEL_PIXELS = 1 << 17;

    public Image {
        if (values.length != (long) width * height * channels) {
            throw new IllegalArgumentException(
                    values.length + " values do not fill " + width + "x" + height + "x" + channels);
        }
    }

    public static Image black(int width, int height, int channels) {
        return new Image(width, height, channels, new float[Math.multiplyExact(width * height, channels)]);
    }

    /** From records of {@code stride} floats a pixel: the function is given a record's offset plus a channel. */
    public static Image of(int width, int height, int channels, int stride, IntToDoubleFunction value) {
        Image image = black(width, height, channels);
        IntStream rows = IntStream.range(0, height);
        (image.pixels() < PARALLEL_PIXELS ? rows : rows.parallel()).forEach(y -> {
            for (int pixel = y * width; pixel < (y + 1) * width; pixel++) {
                for (int channel = 0; channel < channels; channel++) {
                    image.values[pixel * channels + channel] = (float) value.applyAsDouble(pixel * stride + channel);
                }
            }
        });
        return image;
    }

    public int pixels() {
        return width * height;
    }

    public float get(int x, int y, int channel) {
        return values[(y * width + x) * channels + channel];
    }

    /** The colour of the pixel at {@code y * width + x}; a single channel is grey. */
    public Vec3 color(int pixel) {
        return channels == 1 ? Vec3.all(values[pixel]) : Vec3.load(values, pixel * channels);
    }

    /** The mean colour of the pixels that are finite. */
    public Vec3 mean() {
        double[] sum = new double[3];
        int count = 0;
        for (int pixel = 0; pixel < pixels(); pixel++) {
            Vec3 color = color(pixel);
            if (color.isFinite()) {
                sum[0] += color.x();
                sum[1] += color.y();
                sum[2] += color.z();
                count++;
            }
        }
        return Vec3.of(sum[0] / count, sum[1] / count, sum[2] / count);
    }
}
