package org.twinlux.core.realtime;

import org.twinlux.core.method.Parameter;

/** Which pixels follow a bounce in a frame. Light samples are always taken in every pixel. */
public record RateParameters(
        @Parameter(
                value = "full",
                help =
                        "The pixels that bounce: all, one of each 2x2, every other one, or still ones in every other frame")
        Rate rate,

        @Parameter(
                value = "0.3",
                min = 0,
                max = 1,
                off = "0",
                help = "A reflection whose alpha is below this bounces in every frame")
        double sharpRoughness,

        @Parameter(value = "true", help = "Weigh neighbours by depth and normal when filling in the other pixels")
        boolean guidedUpsampling) {
    public enum Rate {
        FULL,
        HALF,
        CHECKERBOARD,
        ALTERNATE
    }

    public boolean reduced() {
        return rate != Rate.FULL;
    }
}
