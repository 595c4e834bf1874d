package org.twinlux.experiments.sequence;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metrics;

/**
 * Takes the {@link Measure}s of one frame.
 *
 * @param earlier the reference of the frame before, if that is scored
 * @param oldLighting this frame's reference with the lights as they were, if they have changed
 */
public record FrameMeasures(
        int frame,
        Image reference,
        Reprojection motion,
        @Nullable Image earlier,
        @Nullable Image oldLighting) {
    private static final int CHANNELS = 3;

    /** By name. A measure that has no pixels to stand on is left out. */
    public Map<String, Double> of(Image test, @Nullable Image before) {
        Map<String, Double> values = new LinkedHashMap<>();
        ObjDoubleConsumer<Measure> put = (measure, value) -> {
            if (Double.isFinite(value)) {
                values.put(Names.of(measure), value);
            }
        };
        if (before != null && earlier != null) {
            put.accept(Measure.FLICKER, flicker(test.values(), before.values(), earlier.values()));
        }
        if (frame > 0) {
            put.accept(Measure.DISOCCLUSION, disocclusion(test.values()));
        }
        put.accept(Measure.ENERGY_LOST, 1 - energy(test) / energy(reference));
        if (oldLighting != null) {
            put.accept(Measure.LIGHT_RESIDUAL, residual(test.values(), oldLighting.values()));
        }
        return values;
    }

    /**
     * The change of the error, so that light which truly changes is not flicker. One pixel is read, not four, since
     * interpolating would smooth away some of the noise that is being measured.
     */
    private double flicker(float[] t, float[] tBefore, float[] rBefore) {
        float[] r = reference.values();
        double sum = 0;
        long count = 0;
        for (int i = 0; i < r.length; i++) {
            int source = motion.source(i / CHANNELS);
            if (source >= 0) {
                int j = CHANNELS * source + i % CHANNELS;
                double change = (t[i] - r[i]) - (tBefore[j] - rBefore[j]);
                sum += change * change * Metrics.relmseWeight(Math.max(r[i], rBefore[j]));
                count++;
            }
        }
        return sum / count;
    }

    private double disocclusion(float[] t) {
        float[] r = reference.values();
        return IntStream.range(0, r.length)
                .filter(i -> motion.source(i / CHANNELS) < 0)
                .mapToDouble(i -> (double) (t[i] - r[i]) * (t[i] - r[i]) * Metrics.relmseWeight(r[i]))
                .average()
                .orElse(Double.NaN);
    }

    /** Emitters pass through every filter, and would outweigh what it loses. */
    private double energy(Image image) {
        double sum = 0;
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            sum += motion.emits(pixel) ? 0 : image.color(pixel).luminance();
        }
        return sum;
    }

    /** Least squares with the weights of relmse. The test image's noise averages out, as it would not in an error. */
    private double residual(float[] t, float[] o) {
        float[] r = reference.values();
        double along = 0;
        double length = 0;
        for (int i = 0; i < r.length; i++) {
            double weighted = (o[i] - r[i]) * Metrics.relmseWeight(Math.max(o[i], r[i]));
            along += weighted * (t[i] - r[i]);
            length += weighted * (o[i] - r[i]);
        }
        return along / length;
    }
}
