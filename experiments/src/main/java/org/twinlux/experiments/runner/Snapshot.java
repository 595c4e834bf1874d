package org.twinlux.experiments.runner;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.study.Standard;

/**
 * A run at a checkpoint.
 *
 * @param images by layer
 * @param before the picture of the frame before, if that was a checkpoint too
 * @param last whether the budget is spent
 */
record Snapshot(
        int step,
        double seconds,
        Map<String, Image> images,
        @Nullable Image before,
        boolean last) {
    static Image read(Run run, Standard standard) {
        return standard.isPicture() ? run.color() : run.gauge(standard.layer());
    }

    Image image(Standard standard) {
        return Objects.requireNonNull(images.get(standard.layer()));
    }

    long bytes() {
        return images.values().stream()
                .mapToLong(image -> (long) Float.BYTES * image.values().length)
                .sum();
    }
}
