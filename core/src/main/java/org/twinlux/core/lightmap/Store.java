package org.twinlux.core.lightmap;

import java.util.List;

/** The arrays of floats that passes hand on. A site is a texel of the atlas or, after all of those, a probe. */
public enum Store {
    /** By site, as {@link Records} lays out. */
    TALLIES,

    /** By probe: red, green and blue of each spherical harmonic of the arriving radiance. */
    HARMONICS,

    /** By texel: a whole number with a bit for each location that lies in the open. */
    OPENINGS,

    /** The same for the caches, if they have an atlas of their own. */
    CACHE_OPENINGS,

    /** By site: 1 if it has been seen since the last queue was made. */
    MARKS,

    /** By texel of the caches, like the next three: the mean direct irradiance, and the number of its valid samples. */
    SUN,
    POINT,
    AREA,
    SKY,

    /** The sum of the caches, dilated. Like the next two, it is a plane: a colour and its variance, or -1 if empty. */
    DIRECT,

    DISPLAY,
    SCRATCH,

    /** What each path of a {@link Round} found. */
    SAMPLES,

    /** The sums of the camera's view. */
    PIXELS;

    /** All others can be made from these. */
    static final List<Store> LASTING = List.of(TALLIES, HARMONICS, SUN, POINT, AREA, SKY);
}
