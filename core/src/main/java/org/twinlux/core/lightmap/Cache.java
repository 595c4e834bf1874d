package org.twinlux.core.lightmap;

/**
 * The caches of direct irradiance, which are apart so that an edit resets little. That of the local lights has two
 * parts, since point lights need far fewer samples than area lights.
 */
public enum Cache {
    SUN(Store.SUN),
    POINT(Store.POINT),
    AREA(Store.AREA),
    SKY(Store.SKY);

    public final Store store;

    Cache(Store store) {
        this.store = store;
    }

    /** The kinds of light that it can hold, as bits of {@link LightHash}. */
    public int kinds() {
        return switch (this) {
            case SUN -> LightHash.KIND_SUN;
            case POINT -> LightHash.KIND_POINT;
            case AREA -> LightHash.KIND_AREA;
            case SKY -> LightHash.KIND_SKY;
        };
    }

    /** Whether one sample at each of a texel's locations is all there is to know. */
    public boolean isExact() {
        return this == SUN || this == POINT;
    }

    /** How many samples fill a texel. */
    int samples(LightmapParameters parameters) {
        LightmapParameters.Caches p = parameters.caches();
        if (!p.caches()) {
            return 0;
        }
        int asked = switch (this) {
            case SUN -> p.sunSamples();
            case POINT, AREA -> p.localSamples();
            case SKY -> p.skySamples();
        };
        return isExact() ? Math.min(asked, parameters.maps().locations()) : asked;
    }
}
