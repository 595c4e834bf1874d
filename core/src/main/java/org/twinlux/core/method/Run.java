package org.twinlux.core.method;

import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;

/** A method at work on one job. It is used from one thread. */
public interface Run extends AutoCloseable {
    /** Takes more steps, such as samples per pixel. The image never depends on how steps are split over calls. */
    void advance(int steps);

    /**
     * Whether every {@link #advance} renders all the steps anew, as another program must. {@link #cost} is then that of
     * the last call alone, {@link #steps} may exceed what was asked for, and the run needs no warm-up.
     */
    default boolean startsOver() {
        return false;
    }

    /** The steps taken so far. */
    int steps();

    /** The estimate after the steps so far. */
    Layers layers();

    /** The colour of {@link #layers}, which may be cheaper to get alone. */
    default Image color() {
        return layers().color();
    }

    /** The values of one of the {@link Method#gauges}, in the same shape and order for all runs with one reference. */
    default Image gauge(String name) {
        throw new IllegalArgumentException("this run has no gauge '" + name + "'");
    }

    Cost cost();

    /** The samples that were NaN or infinite. They count as black, and make the image unfit as a reference. */
    NonFinite nonFinite();

    /** The processor or graphics card, by name. Times from different devices must not be pooled. */
    String device();

    /** All that a new run of the same job and parameters, on the same device, needs to go on from here. */
    byte[] save();

    void restore(byte[] state);

    /** Starts again from no steps with another stream, keeping what was prepared for the scene. */
    void restart(Seed seed);

    @Override
    void close();
}
