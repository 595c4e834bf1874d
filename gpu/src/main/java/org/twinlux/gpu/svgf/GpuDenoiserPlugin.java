package org.twinlux.gpu.svgf;

import org.twinlux.core.InputException;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserPlugin;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.gpu.vulkan.Device;

/**
 * A plug-in with kernels of its own, which read the frame where it lies. It is listed as a {@link DenoiserPlugin} like
 * any other, and has no CPU twin unless it overrides that one's {@code start}.
 */
public interface GpuDenoiserPlugin<P extends Record> extends DenoiserPlugin<P> {
    Denoiser<GpuFrame> start(Device device, DenoiserSetup setup, P parameters);

    @Override
    default Denoiser<NoisyFrame> start(DenoiserSetup setup, P parameters) {
        throw new InputException("denoiser '" + name() + "' needs the gpu backend");
    }
}
