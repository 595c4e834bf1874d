package org.twinlux.cpu.svgf;

import static org.twinlux.core.InputException.require;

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
import org.twinlux.cpu.Workers;

/** Starts denoisers on the CPU. */
public final class CpuDenoisers implements DenoiserBackend {
    /** The workers stay the caller's to close. Their number never changes a result. */
    public static Denoiser<NoisyFrame> start(Workers workers, DenoiserSetup setup, DenoiserParameters parameters) {
        require(
                parameters.edgeWeightFile().isEmpty(),
                "edge-weight=%s is GLSL, so it needs the gpu backend",
                parameters.edgeWeight());
        if (!parameters.isFilter()) {
            return parameters.startOutside(setup);
        }
        FilterPlan plan = FilterPlan.of(setup, parameters);
        return new FilterDenoiser<>(plan, new CpuPasses(workers, plan));
    }

    @Override
    public Backend backend() {
        return Backend.CPU;
    }

    @Override
    public String device(int threads) {
        return Workers.describe(threads);
    }

    @Override
    public Denoiser<NoisyFrame> start(DenoiserSetup setup, DenoiserParameters parameters, int threads) {
        // A pool has no threads until it has work, so none are left behind if the start fails.
        Workers workers = new Workers(threads);
        return new AdaptedDenoiser<>(start(workers, setup, parameters), Function.identity(), workers::close);
    }
}
