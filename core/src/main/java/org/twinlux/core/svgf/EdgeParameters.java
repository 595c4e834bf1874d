package org.twinlux.core.svgf;

import org.twinlux.core.method.Parameter;

/** What weight a spatial filter gives to a tap. */
public record EdgeParameters(
        @Parameter(
                value = "slope",
                off = "none",
                help =
                        "Weigh a difference in depth against the steepest slope, or against the gradient towards the tap")
        DepthWeight depthWeight,

        @Parameter(value = "true", help = "Weigh taps by their normal")
        boolean normalWeight,

        @Parameter(value = "true", help = "Weigh taps by their luminance")
        boolean luminanceWeight,

        @Parameter(value = "false", help = "Take no taps from another object")
        boolean idWeight,

        @Parameter(
                value = "0",
                off = "0",
                min = 0,
                max = 1e6,
                help = "How much a difference in chroma counts beside one in luminance")
        double chromaWeight,

        @Parameter(value = "1", min = 1e-6, max = 1e6, help = "Larger blurs more across depth")
        double sigmaZ,

        @Parameter(value = "128", min = 1, max = 1e6, help = "The power of the normals' cosine; smaller blurs more")
        double sigmaN,

        @Parameter(
                value = "4",
                min = 1e-6,
                max = 1e6,
                help = "Larger blurs more across luminance; in standard deviations")
        double sigmaL,

        @Parameter(value = "1e-10", min = 1e-30, max = 1e6, help = "Added to the variance in the luminance weight")
        double epsilon,

        @Parameter(value = "shading", off = "geometric", help = "The normal that weighs taps")
        EdgeNormal edgeNormal,

        @Parameter(value = "true", help = "Scale the luminance weight by each pixel's variance, not by fixed-deviation")
        boolean varianceGuidance,

        @Parameter(value = "true", help = "Blur the variance over 3x3 pixels for the luminance weight")
        boolean varianceBlur,

        @Parameter(value = "true", help = "Lower the variance from pass to pass")
        boolean variancePropagation,

        @Parameter(
                value = "1",
                min = 1e-9,
                max = 1e9,
                help = "The standard deviation without guidance; it halves with each pass")
        double fixedDeviation) {
    public enum DepthWeight {
        SLOPE,
        GRADIENT,
        NONE
    }

    public enum EdgeNormal {
        SHADING,
        GEOMETRIC
    }
}
