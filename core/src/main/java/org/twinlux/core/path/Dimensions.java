package org.twinlux.core.path;

/**
 * The fixed slots of a path's random numbers. They come in blocks of {@link #BLOCK}: block 0 for the camera, and block
 * n for the nth vertex. Slots 2k and 2k + 1 are stratified together.
 */
public final class Dimensions {
    public static final int BLOCK = 8;

    public static final int PIXEL_X = 0;
    public static final int PIXEL_Y = 1;
    public static final int LENS_U = 2;
    public static final int LENS_V = 3;

    public static final int LIGHT_U = 0;
    public static final int LIGHT_V = 1;
    public static final int BSDF_U = 2;
    public static final int BSDF_V = 3;
    public static final int LIGHT_PICK = 4;
    public static final int LOBE = 5;
    public static final int ROULETTE = 6;
    public static final int BLEND = 7;

    private Dimensions() {}
}
