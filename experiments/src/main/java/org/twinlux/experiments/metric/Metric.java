package org.twinlux.experiments.metric;

import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;

/** One number for the difference between a test image t and a reference r of the same size. */
public interface Metric {
    String name();

    /** The definition, since tools give the same name to different formulas. */
    String formula();

    /** Does the work that depends on the reference alone. The result may be called from several threads. */
    ToDoubleFunction<Image> against(Image reference);

    /** Whether equal images give 0 and worse ones more. Otherwise it is a score, and higher is better. */
    default boolean isError() {
        return true;
    }

    /** A value as an error, so that scores and errors can be compared and interpolated alike. */
    default double asError(double value) {
        return value;
    }

    /** The fewest pixels that an image needs along each side. */
    default int smallestSide() {
        return 1;
    }
}
