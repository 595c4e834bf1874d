package org.twinlux.experiments.metric;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;

/**
 * One number for each pixel, and separable filters over them. Each row is an array of its own, since the JIT vectorises
 * a loop over several arrays only if they share one index.
 */
record Plane(float[][] rows) {
    /** Smaller images are not worth a second thread. */
    private static final int PARALLEL_PIXELS = 1 << 17;

    @FunctionalInterface
    interface Source {
        double at(int x, int y);
    }

    /** A plane of the image's size. */
    static Plane over(Image size, Source source) {
        Plane plane = black(size);
        plane.eachRow(y -> {
            float[] row = plane.rows[y];
            for (int x = 0; x < row.length; x++) {
                row[x] = (float) source.at(x, y);
            }
        });
        return plane;
    }

    static Plane black(Image size) {
        return new Plane(new float[size.height()][size.width()]);
    }

    /** The colours of an image, three values for each pixel. */
    static float[] rgb(Image image) {
        if (image.channels() == 3) {
            return image.values();
        }
        float[] values = new float[3 * image.pixels()];
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            image.color(pixel).store(values, 3 * pixel);
        }
        return values;
    }

    /** The weights at the offsets from -radius to radius. */
    static double[] kernel(int radius, DoubleUnaryOperator weight) {
        double[] kernel = new double[2 * radius + 1];
        Arrays.setAll(kernel, i -> weight.applyAsDouble(i - radius));
        return kernel;
    }

    /** Its weights sum to 1. */
    static double[] gaussian(int radius, double sigma) {
        double[] kernel = kernel(radius, x -> Math.exp(-x * x / (2 * sigma * sigma)));
        double sum = Arrays.stream(kernel).sum();
        return Arrays.stream(kernel).map(weight -> weight / sum).toArray();
    }

    float at(int x, int y) {
        return rows[y][x];
    }

    /** In any order, and perhaps on several threads. */
    void eachRow(IntConsumer action) {
        IntStream all = IntStream.range(0, rows.length);
        ((long) rows.length * width() < PARALLEL_PIXELS ? all : all.parallel()).forEach(action);
    }

    /** Over the pixels that lie at least {@code margin} from every side. */
    double mean(int margin) {
        double sum = 0;
        for (int y = margin; y < rows.length - margin; y++) {
            for (int x = margin; x < width() - margin; x++) {
                sum += rows[y][x];
            }
        }
        return sum / (width() - 2 * margin) / (rows.length - 2 * margin);
    }

    Image toImage() {
        Image image = Image.black(width(), rows.length, 1);
        eachRow(y -> System.arraycopy(rows[y], 0, image.values(), y * width(), width()));
        return image;
    }

    /** Kernels have an odd length. Edge pixels repeat outwards. */
    Plane filtered(double[] alongX, double[] alongY) {
        int width = width();
        Plane result = new Plane(new float[rows.length][width]);
        eachRow(y -> {
            float[] before = column(y, alongY);
            float[] after = new float[width];
            int radius = alongX.length / 2;
            float[] padded = new float[width + 2 * radius];
            Arrays.fill(padded, 0, radius, before[0]);
            System.arraycopy(before, 0, padded, radius, width);
            Arrays.fill(padded, radius + width, padded.length, before[width - 1]);
            for (int tap = 0; tap <= radius; tap++) {
                System.arraycopy(padded, radius - tap, before, 0, width);
                System.arraycopy(padded, radius + tap, after, 0, width);
                addPair(result.rows[y], alongX, tap, before, after);
            }
        });
        return result;
    }

    private float[] column(int y, double[] kernel) {
        float[] sum = new float[width()];
        for (int tap = 0; tap <= kernel.length / 2; tap++) {
            addPair(sum, kernel, tap, rows[Math.max(y - tap, 0)], rows[Math.min(y + tap, rows.length - 1)]);
        }
        return sum;
    }

    /** Adds the two rows that lie {@code tap} either side of the kernel's centre, which is its own pair. */
    private static void addPair(float[] sum, double[] kernel, int tap, float[] before, float[] after) {
        float first = (float) kernel[kernel.length / 2 - tap];
        float second = tap == 0 ? 0 : (float) kernel[kernel.length / 2 + tap];
        for (int x = 0; x < sum.length; x++) {
            sum[x] += first * before[x] + second * after[x];
        }
    }

    private int width() {
        return rows[0].length;
    }
}
