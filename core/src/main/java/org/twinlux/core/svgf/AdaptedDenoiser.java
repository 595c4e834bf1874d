package org.twinlux.core.svgf;

import java.util.function.Function;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;

/** A denoiser whose frames are moved to it first, outside its time, or that owns something more. */
public record AdaptedDenoiser<F, G>(Denoiser<G> inner, Function<F, G> move, Runnable onClose) implements Denoiser<F> {
    @Override
    public Cost denoise(F frame, boolean cut, double exposure) {
        return inner.denoise(move.apply(frame), cut, exposure);
    }

    @Override
    public Layers layers() {
        return inner.layers();
    }

    @Override
    public byte[] save() {
        return inner.save();
    }

    @Override
    public void restore(byte[] state) {
        inner.restore(state);
    }

    @Override
    public void close() {
        inner.close();
        onClose.run();
    }
}
