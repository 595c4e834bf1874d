package org.twinlux.gpu.svgf;

import java.util.function.Function;
import org.twinlux.core.method.Backend;
import org.twinlux.core.svgf.AdaptedDenoiser;
import org.twinlux.core.svgf.Denoiser;
import org.twinlux.core.svgf.DenoiserBackend;
import org.twinlux.core.svgf.DenoiserParameters;
import org.twinlux.core.svgf.DenoiserSetup;
import org.twinlux.core.svgf.FilterDenoiser;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.gpu.vulkan.Device;

/** Starts denoisers on the GPU. */
public final class GpuDenoisers implements DenoiserBackend {
    /** Compiles the shaders. Each frame is then one submission, timed on the device. */
    public static Denoiser<GpuFrame> start(Device device, DenoiserSetup setup, DenoiserParameters parameters) {
        if (parameters.isFilter()) {
            FilterPlan plan = FilterPlan.of(setup, parameters);
            return new FilterDenoiser<>(plan, new GpuPasses(device, plan));
        }
        if (parameters.plugin().orElse(null) instanceof GpuDenoiserPlugin<?> plugin) {
            return start(plugin, device, setup, parameters);
        }
        return new AdaptedDenoiser<>(parameters.startOutside(setup), GpuFrame::read, () -> {});
    }

    private static <P extends Record> Denoiser<GpuFrame> start(
            GpuDenoiserPlugin<P> plugin, Device device, DenoiserSetup setup, DenoiserParameters parameters) {
        return plugin.start(device, setup, parameters.of(plugin));
    }

    @Override
    public Backend backend() {
        return Backend.GPU;
    }

    @Override
    public String device(int threads) {
        return Device.shared().name();
    }

    @Override
    public Denoiser<NoisyFrame> start(DenoiserSetup setup, DenoiserParameters parameters, int threads) {
        Device device = Device.shared();
        GpuFrame uploaded = new GpuFrame(device, setup.width(), setup.height());
        Function<NoisyFrame, GpuFrame> upload = frame -> {
            uploaded.write(frame);
            return uploaded;
        };
        try {
            return new AdaptedDenoiser<>(start(device, setup, parameters), upload, uploaded::close);
        } catch (RuntimeException e) {
            uploaded.close();
            throw e;
        }
    }
}
