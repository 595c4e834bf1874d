package org.twinlux.experiments.study;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.results.Provenance.Floor;

/** Independent replicates of the true image, each of so many steps, and their mean. */
record Reference(int steps, List<Image> replicates, Image mean) {
    /** A power of two, as {@link #noise} needs. */
    static final int REPLICATES = 8;

    static final int MAX_SPP = 1 << 30;

    static Reference of(int steps, List<Image> replicates) {
        double[] weights = IntStream.range(0, REPLICATES)
                .mapToDouble(_ -> 1.0 / REPLICATES)
                .toArray();
        return new Reference(steps, replicates, blend(replicates, weights));
    }

    int spp() {
        return REPLICATES * steps;
    }

    Floor floor(Metric metric) {
        return new Floor(noise(metric, 1), noise(metric, Math.sqrt(2)));
    }

    /**
     * The score of an image that differs from the mean by {@code scale} times the mean's own noise.
     *
     * <p>Adding half of the replicates and subtracting the rest cancels the signal and leaves noise as strong as the
     * mean's, with its structure, so any metric can be applied. Over the Walsh patterns of signs, a squared error
     * averages to exactly the replicates' sample variance over their number.
     */
    double noise(Metric metric, double scale) {
        ToDoubleFunction<Image> score = metric.against(mean);
        double[] scores = IntStream.range(1, REPLICATES)
                .parallel()
                .mapToObj(pattern -> IntStream.range(0, REPLICATES)
                        .mapToDouble(k -> (1 + (Integer.bitCount(pattern & k) % 2 == 0 ? scale : -scale)) / REPLICATES)
                        .toArray())
                .mapToDouble(weights -> score.applyAsDouble(blend(replicates, weights)))
                .toArray();
        return StatUtils.mean(scores);
    }

    /** The weighted sum, added up in double. */
    static Image blend(List<Image> images, double... weights) {
        Image first = images.getFirst();
        float[] values = new float[first.values().length];
        for (int i = 0; i < values.length; i++) {
            double sum = 0;
            for (int k = 0; k < weights.length; k++) {
                sum += weights[k] * images.get(k).values()[i];
            }
            values[i] = (float) sum;
        }
        return new Image(first.width(), first.height(), first.channels(), values);
    }
}
