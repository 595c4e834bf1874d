package org.twinlux.core.svgf;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;

/**
 * Turns a sequence of noisy frames into pictures. It is used from one thread.
 *
 * @param <F> a frame where the backend keeps it, such as a {@link NoisyFrame}
 */
public interface Denoiser<F> extends AutoCloseable {
    /**
     * Filters and composes the next frame, which it neither changes nor needs afterwards.
     *
     * @param cut whether to forget all earlier frames, as after a camera cut, a gap or a restart
     * @param exposure the factor by which the renderer has scaled this frame's light; NaN if it is unknown
     * @return this frame's time, by pass
     */
    @CanIgnoreReturnValue
    Cost denoise(F frame, boolean cut, double exposure);

    @CanIgnoreReturnValue
    default Cost denoise(F frame, boolean cut) {
        return denoise(frame, cut, 1);
    }

    /** The last frame's composed colour, black before the first, and the denoiser's own layers if the setup asks. */
    Layers layers();

    /** All that a new denoiser of the same setup and parameters needs to give these layers and go on from here. */
    byte[] save();

    void restore(byte[] state);

    @Override
    void close();
}
