package org.twinlux.core.svgf;

import java.util.Arrays;

/**
 * What a denoiser knows of a pixel. Each component is one plane of floats, in rows from the top. All of it describes
 * one point, the first surface that the pixel's ray meets, and only the signals and the two last guides may be noisy.
 * Pixels count rightwards and downwards, and normals are unit vectors in world space that face the camera.
 *
 * <p>The pixel's colour is {@code albedo * (direct + indirect) + specularAlbedo * specular + emission}.
 */
public enum FramePlane {
    /** Linear, along the camera's axis. It is 0 for the background, which needs only motion, emission and zero albedos. */
    DEPTH(1),
    /** The change of depth along this surface for one pixel rightwards, and for one downwards. */
    DEPTH_GRADIENT(2),
    /** The depth that this point had in the previous frame's view. */
    PREVIOUS_DEPTH(1),
    /** The shading normal. */
    NORMAL(3),
    GEOMETRIC_NORMAL(3),
    /** This point's geometric normal as it stood in the previous frame. */
    PREVIOUS_NORMAL(3),
    /** In pixels and backwards: this point was at {@code pixel + motion}. Exactly 0 if nothing moves, jitter or not. */
    MOTION(2),
    /** A whole number below 2^24 that an object keeps from frame to frame. */
    ID(1),
    /** The microfacet alpha of the specular lobe, from 0 for a mirror to 1. */
    ROUGHNESS(1),
    /** The diffuse albedo. Where it is black, the two diffuse signals are not read. */
    ALBEDO(3),
    /** Where it is black, the specular signal is not read. */
    SPECULAR_ALBEDO(3),
    /** All that is added unfiltered: emitters and the background as the camera sees them. */
    EMISSION(3),
    /** From this point to what its specular sample met; 0 if there was none. */
    HIT_DISTANCE(1),
    /** The motion of the reflection: of the point that lies the hit distance further along the pixel's ray. */
    SPECULAR_MOTION(2),
    /** Direct diffuse light, without the albedo. In all three signals a NaN or an infinity is a missing sample. */
    DIRECT(3),
    /** Indirect diffuse light, without the albedo. */
    INDIRECT(3),
    /** All light of the other lobes, divided by the specular albedo. */
    SPECULAR(3);

    /** The planes of a whole frame. */
    public static final int COUNT =
            Arrays.stream(values()).mapToInt(FramePlane::components).sum();

    private static final int[] FIRST = new int[values().length];

    static {
        for (int i = 1; i < FIRST.length; i++) {
            FIRST[i] = FIRST[i - 1] + values()[i - 1].components;
        }
    }

    private final int components;

    FramePlane(int components) {
        this.components = components;
    }

    public int components() {
        return components;
    }

    /** The place of its first component among all the planes. */
    public int first() {
        return FIRST[ordinal()];
    }
}
