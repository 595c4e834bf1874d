package org.twinlux.core.svgf;

import org.twinlux.core.method.Parameter;

/** Which denoiser, and its switches. */
public record DenoiserParameters(
        @Parameter(value = "svgf", off = "none", help = "svgf, none, taa, atrous, external, or a plug-in's name")
        String denoiser) {
    /** Whether the frame is only composed, so that it stays as unbiased as its signals. */
    public boolean isNone() {
        return denoiser.equals("none");
    }
}
