package org.twinlux.core.mesh;

import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Srgb;

/** The sRGB colours that a file gives to its points. A point without one is white. */
final class Paint {
    private static final float NONE = -1;

    private final Words values = new Words();
    private double largest;

    /** Points come in rising order. */
    void set(int point, double[] rgb) {
        while (values.size() < 3 * point) {
            values.addFloat(NONE);
        }
        for (double value : rgb) {
            values.addFinite(Math.max(value, 0), "colour");
            largest = Math.max(largest, value);
        }
    }

    double largest() {
        return largest;
    }

    /** Linear RGB and an alpha of 1 for each vertex, or null if no point has a colour. */
    float @Nullable [] decoded(int vertices, IntUnaryOperator pointOf, double white) {
        if (values.size() == 0) {
            return null;
        }
        float[] colors = new float[4 * vertices];
        for (int i = 0; i < colors.length; i++) {
            int at = 3 * pointOf.applyAsInt(i / 4) + i % 4;
            float value = i % 4 < 3 && at < values.size() ? values.getFloat(at) : NONE;
            colors[i] = value == NONE ? 1 : (float) Srgb.decode(Math.min(value / white, 1));
        }
        return colors;
    }
}
