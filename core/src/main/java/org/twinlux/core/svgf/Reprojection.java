package org.twinlux.core.svgf;

/** Where a pixel's history came from, or else why the nearest old pixel failed. Layers hold the ordinal. */
public enum Reprojection {
    BILINEAR,
    SEARCH,
    RESET,
    OFF_SCREEN,
    /** The pixel, or the old one, has no such light. */
    EMPTY,
    ID,
    DEPTH,
    NORMAL,
    ROUGHNESS
}
