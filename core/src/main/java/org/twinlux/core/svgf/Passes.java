package org.twinlux.core.svgf;

import java.util.List;

/**
 * What a backend adds to a {@link FilterDenoiser}: memory, and the maths of each {@link Step}.
 *
 * @param <F> its frames
 * @param <B> its buffers
 */
public interface Passes<F, B> extends AutoCloseable {
    int COMPONENTS = 4;

    /** It lasts until this is closed. */
    B allocate();

    /** The components of each pixel together. */
    float[] read(B buffer);

    void write(B buffer, float[] values);

    /** Runs the steps in order and returns the seconds of each. */
    double[] run(F frame, Guides<B> guides, Guides<B> old, List<Step<B>> steps);

    @Override
    void close();
}
