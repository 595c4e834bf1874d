package org.twinlux.core.atlas;

import static org.twinlux.core.InputException.require;

/**
 * What an atlas is asked to be.
 *
 * @param texels how many should lie on a surface; every chart gets at least one, however few are asked for
 * @param locations the most sample locations in a texel
 * @param tries the most points of the Halton sequence that are tried in a texel
 * @param padding rings of texels around a chart, beyond those that a bilinear lookup needs
 * @param bothSides whether even the hidden sides of two-sided surfaces get their full share
 */
public record AtlasSettings(int texels, int locations, int tries, int padding, boolean bothSides) {
    public static final int MAX_TEXELS = 1 << 24;

    public AtlasSettings {
        require(texels >= 1 && texels <= MAX_TEXELS, "an atlas has 1 to %d texels, not %d", MAX_TEXELS, texels);
        require(locations >= 1 && tries >= 1, "a texel needs at least one location and one try");
        require((long) texels * locations <= 1 << 28, "%d texels cannot have %d locations each", texels, locations);
        require(padding >= 0 && padding <= 16, "the padding must lie between 0 and 16 texels, not %d", padding);
    }

    public static AtlasSettings of(int texels) {
        return new AtlasSettings(texels, 8, 64, 0, false);
    }
}
