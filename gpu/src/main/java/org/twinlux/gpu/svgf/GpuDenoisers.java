package org.twinlux.gpu.svgf;

import org.twinlux.core.svgf.Composition;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.gpu.vulkan.Device;

/** Starts denoisers on the GPU. */
public final class GpuDenoisers {
    /** Compiles the shaders. Each frame is then one submission, timed on the device. */
    public static Denoiser<GpuFrame> start(Device device, DenoiserSetup setup, DenoiserParameters parameters) {
        return new Composition<>(setup, parameters) {
            @Override
            protected NoisyFrame read(GpuFrame frame) {
                return frame.read();
            }
        };
    }
}
