package org.twinlux.experiments.metric;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import org.twinlux.core.image.Image;

/** One number for each pixel, and separable filters over them. */
record Plane(int width, int height, double[] values) {
    /** A plane of the image's size. */
    static Plane over(Image image, IntToDoubleFunction ofPixel) {
        double[] values = new double[image.pixels()];
        Arrays.setAll(values, ofPixel);
        return new Plane(image.width(), image.height(), values);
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

    double at(int pixel) {
        return values[pixel];
    }

    /** Edge pixels repeat outwards. */
    Plane filtered(double[] alongX, double[] alongY) {
        double[] result = new double[values.length];
        double[] row = new double[width + alongX.length - 1];
        int margin = alongX.length / 2;
        for (int y = 0; y < height; y++) {
            Arrays.fill(row, 0);
            for (int tap = 0; tap < alongY.length; tap++) {
                int source = Math.clamp(y + tap - alongY.length / 2, 0, height - 1);
                accumulate(alongY[tap], values, source * width, row, margin);
            }
            Arrays.fill(row, 0, margin, row[margin]);
            Arrays.fill(row, margin + width, row.length, row[margin + width - 1]);
            for (int tap = 0; tap < alongX.length; tap++) {
                accumulate(alongX[tap], row, tap, result, y * width);
            }
        }
        return new Plane(width, height, result);
    }

    private void accumulate(double weight, double[] from, int fromStart, double[] to, int toStart) {
        for (int x = 0; x < width; x++) {
            to[toStart + x] += weight * from[fromStart + x];
        }
    }
}
