package org.twinlux.core.svgf;

import java.nio.ByteBuffer;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;

/** Composition alone. */
public abstract class Composition<F> implements Denoiser<F> {
    private final DenoiserSetup setup;
    private Image color;

    protected Composition(DenoiserSetup setup, DenoiserParameters parameters) {
        org.twinlux.core.InputException.require(parameters.isNone(), "only denoiser=none is available");
        this.setup = setup;
        color = Image.black(setup.width(), setup.height(), 3);
    }

    protected abstract NoisyFrame read(F frame);

    @Override
    public Cost denoise(F source, boolean cut, double exposure) {
        long start = System.nanoTime();
        NoisyFrame frame = read(source);
        color = frame.image(FramePlane.EMISSION);
        for (Signal signal : setup.signals()) {
            for (int i = 0; i < color.values().length; i++) {
                float light = frame.get(signal.plane(), i / 3, i % 3) * frame.get(signal.albedo(), i / 3, i % 3);
                color.values()[i] += Float.isFinite(light) ? light : 0;
            }
        }
        return Cost.since("compose", start);
    }

    @Override
    public Layers layers() {
        return Layers.of(color);
    }

    @Override
    public byte[] save() {
        ByteBuffer state = ByteBuffer.allocate(Float.BYTES * color.values().length);
        state.asFloatBuffer().put(color.values());
        return state.array();
    }

    @Override
    public void restore(byte[] state) {
        ByteBuffer.wrap(state).asFloatBuffer().get(color.values());
    }

    @Override
    public void close() {}
}
