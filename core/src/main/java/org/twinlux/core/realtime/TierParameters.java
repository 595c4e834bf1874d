package org.twinlux.core.realtime;

import org.twinlux.core.method.Parameter;

/** The ways in which a path's first bounce may find its hit, in the order in which they are tried. */
public record TierParameters(
        @Parameter(value = "false", help = "First march the depth buffer")
        boolean screenTier,

        @Parameter(value = "false", help = "Then march a distance field")
        boolean fieldTier,

        @Parameter(value = "true", help = "Then trace the BVH")
        boolean bvhTier,

        @Parameter(
                value = "0.8",
                min = 0,
                max = 1,
                off = "0",
                help = "The confidence at which a marched hit is accepted")
        double confidence,

        @Parameter(value = "128", min = 1, max = 4096, help = "The most pixels that a ray marches across")
        int screenSteps,

        @Parameter(
                value = "0.02",
                min = 1e-6,
                max = 1,
                help = "How deep a surface on the screen is taken to be, as a share of its depth")
        double screenThickness,

        @Parameter(value = "64", min = 4, max = 192, help = "Voxels along each side of the distance field")
        int fieldSide,

        @Parameter(
                value = "0",
                min = 0,
                help = "Where the first bounce is cut short and left to probes or the sky; 0 is nowhere")
        double rayRange) {
    /** What answered a ray, as the layer {@code tier} numbers it. */
    public enum Tier {
        NONE,
        SCREEN,
        FIELD,
        BVH,
        DISTANT
    }

    public boolean hybrid() {
        return screenTier || fieldTier || !bvhTier || rayRange > 0;
    }
}
