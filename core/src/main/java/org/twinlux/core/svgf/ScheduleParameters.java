package org.twinlux.core.svgf;

import org.twinlux.core.method.Parameter;

/** Which passes there are. */
public record ScheduleParameters(
        @Parameter(
                value = "boosted",
                off = "none",
                help =
                        "For short histories, take the variance from 7x7 moments; boosted also raises it and filters the colour; falcor adds a luminance weight")
        Fallback fallback,

        @Parameter(value = "4", min = 1, max = 1 << 20, help = "A history of fewer frames is short")
        int fallbackFrames,

        @Parameter(value = "5", off = "0", min = 0, max = 8, help = "A-trous passes, each twice as wide as the last")
        int passes,

        @Parameter(
                value = "1",
                off = "0",
                min = 0,
                max = 8,
                help = "The history is the colour after this many passes, or after the last")
        int feedback,

        @Parameter(value = "3", min = 0, max = 8, help = "Specular light gets at most this many passes")
        int specularPasses,

        @Parameter(value = "8", min = 1, max = 1 << 20, help = "Specular light has at most this long a history")
        int specularHistory,

        @Parameter(value = "false", help = "Temporal antialiasing of the composed colour")
        boolean antialias) {
    public enum Fallback {
        BOOSTED,
        MOMENTS,
        FALCOR,
        NONE
    }
}
