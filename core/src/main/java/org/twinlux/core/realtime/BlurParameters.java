package org.twinlux.core.realtime;

import org.twinlux.core.method.Parameter;

/** Ways to trade a little bias for less noise. */
public record BlurParameters(
        @Parameter(value = "mip0", help = "Read textures unfiltered, or at the mip level of a ray cone")
        TextureLod textureLod,

        @Parameter(
                value = "0",
                min = 0,
                max = 1,
                off = "0",
                help = "After a rough bounce, raise every alpha to this; 0.1 is usual")
        double regularise,

        @Parameter(value = "0", min = 0, off = "0", help = "Scale a path down to this luminance; 0 is no clamp")
        double maxLuminance) {
    public enum TextureLod {
        MIP0,
        CONES
    }

    public boolean cones() {
        return textureLod == TextureLod.CONES;
    }

    /** Whether paths may lose or gain energy, which the layer {@code removed} then shows. */
    public boolean removesEnergy() {
        return regularise > 0 || maxLuminance > 0;
    }

    public boolean exact() {
        return !cones() && !removesEnergy();
    }
}
