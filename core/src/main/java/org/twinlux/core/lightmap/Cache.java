package org.twinlux.core.lightmap;

/** The three caches of direct irradiance, which are apart so that an edit resets little. */
public enum Cache {
    SUN(Store.SUN),
    LOCAL(Store.LOCAL),
    SKY(Store.SKY);

    public final Store store;

    Cache(Store store) {
        this.store = store;
    }

    /** The kinds of light that it can hold, as bits of {@link LightHash}. */
    public int kinds() {
        return switch (this) {
            case SUN -> LightHash.KIND_SUN;
            case LOCAL -> LightHash.KIND_POINT | LightHash.KIND_AREA;
            case SKY -> LightHash.KIND_SKY;
        };
    }

    /** How many samples fill a texel. */
    int samples(LightmapParameters.Caches p) {
        if (!p.caches()) {
            return 0;
        }
        return switch (this) {
            case SUN -> p.sunSamples();
            case LOCAL -> p.localSamples();
            case SKY -> p.skySamples();
        };
    }
}
