package org.twinlux.core.svgf;

import org.twinlux.core.method.Parameter;

/** How earlier frames are found, tested and blended in. */
public record HistoryParameters(
        @Parameter(value = "true", help = "Reuse earlier frames")
        boolean temporal,

        @Parameter(value = "0.2", min = 0, max = 1, help = "The least weight of a new sample in the colour")
        double alpha,

        @Parameter(value = "0.2", min = 0, max = 1, help = "The least weight of a new sample in the moments")
        double momentsAlpha,

        @Parameter(
                value = "0",
                off = "0",
                min = 0,
                max = 1,
                help = "Added to alpha for each pixel of motion, up to an alpha of 0.5")
        double motionAlpha,

        @Parameter(value = "32", min = 1, max = 1 << 20, help = "The longest history, in frames")
        int maxHistory,

        @Parameter(value = "true", help = "Look through 3x3 pixels when the bilinear taps fail")
        boolean search,

        @Parameter(value = "0.01", min = 0, max = 1, help = "The bilinear taps fail if those that pass weigh less")
        double minTapWeight,

        @Parameter(
                value = "true",
                help =
                        "Reject history that lies further than depth-tolerance * (slope + depth-margin) from its expected depth")
        boolean depthTest,

        @Parameter(value = "10", min = 0, max = 1e9, help = "See depth-test; in pixels")
        double depthTolerance,

        @Parameter(value = "0.01", min = 0, max = 1e9, help = "See depth-test; in the scene's units for each pixel")
        double depthMargin,

        @Parameter(
                value = "dot",
                off = "none",
                help = "Reject history by min-normal-dot, or by how fast the normal turns on screen")
        NormalTest normalTest,

        @Parameter(value = "0.9", min = -1, max = 1, help = "The least cosine between a normal and its history's")
        double minNormalDot,

        @Parameter(value = "true", help = "Reject the history of another object")
        boolean idTest,

        @Parameter(
                value = "0.1",
                off = "1",
                min = 0,
                max = 1,
                help = "Specular light is not shared across a greater difference in roughness")
        double roughnessTolerance,

        @Parameter(
                value = "false",
                help = "Let smooth surfaces' specular history follow the reflection, by its hit distance")
        boolean specularMotion,

        @Parameter(
                value = "0",
                off = "0",
                min = 0,
                max = 1e6,
                help = "Clamp history to so many deviations about the 3x3 mean; 0 is off")
        double historyClamp,

        @Parameter(
                value = "0",
                off = "0",
                min = 0,
                max = 1e6,
                help = "Shorten history when the 7x7 mean moves by so many standard errors; 0 is off")
        double changeDetection) {
    public enum NormalTest {
        DOT,
        SLOPE,
        NONE
    }
}
