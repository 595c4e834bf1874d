package org.twinlux.experiments.metric;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;

/**
 * One number for the difference between a test image t and a reference r of the same size. A jar adds one by listing
 * its class in {@code META-INF/services/org.twinlux.experiments.metric.Metric}.
 */
public interface Metric extends Quantity {
    /** Does the work that depends on the reference alone. The result may be called from several threads. */
    ToDoubleFunction<Image> against(Image reference);

    /** Where the error lies, if the metric can tell. */
    default Optional<ErrorMap> map(Image test, Image reference) {
        return Optional.empty();
    }

    /** The fewest pixels that an image needs along each side. */
    default int smallestSide() {
        return 1;
    }
}
