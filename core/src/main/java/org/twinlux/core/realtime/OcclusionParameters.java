package org.twinlux.core.realtime;

import org.twinlux.core.method.Parameter;

/** Ambient occlusion and bent normals. They are layers, and leave the picture alone. Lengths are in the scene's units. */
public record OcclusionParameters(
        @Parameter(
                value = "0",
                min = 0,
                max = 4096,
                off = "0",
                help = "Ambient-occlusion rays for each pixel in each frame")
        int aoRays,

        @Parameter(value = "1", min = 1e-9, help = "Their length")
        double aoRange,

        @Parameter(value = "0.001", min = 0, help = "How far above the surface they start")
        double aoBias) {}
