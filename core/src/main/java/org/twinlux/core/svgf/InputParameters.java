package org.twinlux.core.svgf;

import org.twinlux.core.method.Parameter;

/** How a frame's signals become what is filtered. */
public record InputParameters(
        @Parameter(value = "true", help = "Filter light without its albedo, so that textures stay sharp")
        boolean demodulate,

        @Parameter(value = "0.001", min = 1e-9, max = 1, help = "The least albedo that light is divided by")
        double albedoFloor,

        @Parameter(value = "true", help = "Filter direct and indirect light apart")
        boolean splitDirect,

        @Parameter(value = "true", help = "Filter specular light apart, not with the indirect")
        boolean splitSpecular,

        @Parameter(
                value = "0",
                off = "0",
                min = 0,
                max = 1e18,
                help = "The greatest luminance of a sample; 0 is no limit")
        double fireflyClamp,

        @Parameter(
                value = "0",
                off = "0",
                min = 0,
                max = 1e6,
                help = "Limit a sample to this many times its brightest neighbour; 0 is no limit")
        double fireflyRatio,

        @Parameter(value = "true", help = "Rescale the history when the renderer's exposure changes")
        boolean preExposure) {}
