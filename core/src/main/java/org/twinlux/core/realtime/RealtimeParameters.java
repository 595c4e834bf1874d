package org.twinlux.core.realtime;

import static org.twinlux.core.InputException.require;

import org.twinlux.core.cache.CacheParameters;
import org.twinlux.core.guide.GuideParameters;
import org.twinlux.core.method.Defaults;
import org.twinlux.core.method.Parameter;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.svgf.DenoiserParameters;

/** The switches of a real-time frame. Only the denoiser is biased by default. */
public record RealtimeParameters(
        @Parameter(value = "1", min = 1, max = 4096, help = "Paths for each pixel in each frame")
        int samples,

        @Defaults({"sampler=sobol", "roulette-patience=1", "guiding=false", "guiding-rate=0.0625"})
        PathParameters path,

        DenoiserParameters denoising,
        RestirParameters restir,
        CacheParameters caching,
        RateParameters rates,
        TierParameters tiers,
        BlurParameters blur,
        OcclusionParameters occlusion) {
    public RealtimeParameters {
        require(
                path.guide().guiding() != GuideParameters.Guiding.AUTO,
                "a frame is too short for a trial: guiding must be true or false");
    }

    public boolean resamples() {
        return path.direct() == PathParameters.Direct.RESTIR;
    }

    /** Whether a frame's expected value is the path tracer's image through the pixels' centres. */
    public boolean unbiased() {
        return denoising.isNone()
                && !(resamples() && restir.biased())
                && !caching.isOn()
                && !rates.reduced()
                && !tiers.hybrid()
                && blur.exact();
    }
}
