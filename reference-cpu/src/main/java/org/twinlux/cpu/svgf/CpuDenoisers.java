package org.twinlux.cpu.svgf;

import org.twinlux.core.svgf.Composition;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.cpu.Workers;

/** Starts denoisers on the CPU. */
public final class CpuDenoisers {
    /** The workers stay the caller's to close. Their number never changes a result. */
    public static Denoiser<NoisyFrame> start(Workers workers, DenoiserSetup setup, DenoiserParameters parameters) {
        return new Composition<>(setup, parameters) {
            @Override
            protected NoisyFrame read(NoisyFrame frame) {
                return frame;
            }
        };
    }
}
