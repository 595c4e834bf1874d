package org.twinlux.core.guide;

import org.joml.Vector3d;

/**
 * One cell's sums over a round of training, as 64-bit integers, so that the order of the paths leaves no mark. A sample
 * is a bounce. Its weight is all that its path went on to find, as a share of its pixel, times the cell's scale, to the
 * guide's power. Component 0 is the BSDF, and component k is lobe k - 1.
 */
public record Tally(long[] words, int start) {
    /** What stands for 1, in all but counts. */
    public static final int ONE = 1 << 20;

    /** A heavier sample counts as this. It draws enough samples its way to be lighter in the next round. */
    public static final int HEAVIEST_WEIGHT = 64;

    /** The same for a share of a pixel. */
    public static final int LARGEST_SHARE = 1 << 12;

    /** Coordinates, in sizes of a cell or a lobe, are clamped to this. */
    public static final int FARTHEST = 64;

    /** A count for each component: the bounces that it drew. */
    public static final int DRAWN = 0;

    /** The count of samples that found light, then the sums of their positions and of the squares of those. */
    public static final int LIT = DRAWN + GuideField.MAX_LOBES + 1;

    public static final int POSITIONS = LIT + 1;
    public static final int SQUARES = POSITIONS + 3;

    /** Three maxima: the bits of a weight, above those of a coordinate of the point that its ray met. */
    public static final int HEAVIEST = SQUARES + 3;

    /** Over all the cell's vertices, as shares of their pixels: the light found, and what the cell's radiance foretold. */
    public static final int FOUND = HEAVIEST + 3;

    public static final int FORETOLD = FOUND + 1;

    /** For each group of lights: its samples' squared shares of their pixels, times its boost over its usual chance. */
    public static final int LIGHTS = FORETOLD + 1;

    /** From here on, for each component, the sums over the samples that are put down to it. */
    public static final int COMPONENTS = LIGHTS + GuideField.LIGHT_GROUPS;

    public static final int WEIGHTS = 0;
    public static final int SQUARED_WEIGHTS = 1;

    /** Weights that play outliers down, then those times a point in the lobe's round frame, and times its products. */
    public static final int ROBUST_WEIGHTS = 2;

    public static final int POINTS = 3;

    /** xx, yy and zz, then xy, yz and zx. */
    public static final int PRODUCTS = 6;

    public static final int COMPONENT_STRIDE = 12;
    public static final int STRIDE = COMPONENTS + (GuideField.MAX_LOBES + 1) * COMPONENT_STRIDE;

    long count(int field) {
        return words[start + field];
    }

    double sum(int field) {
        return (double) count(field) / ONE;
    }

    Vector3d vector(int field) {
        return new Vector3d(sum(field), sum(field + 1), sum(field + 2));
    }

    Tally component(int index) {
        return new Tally(words, start + COMPONENTS + index * COMPONENT_STRIDE);
    }

    Vector3d heaviestPoint() {
        return new Vector3d(coordinate(0), coordinate(1), coordinate(2));
    }

    private float coordinate(int axis) {
        return Float.intBitsToFloat((int) count(HEAVIEST + axis));
    }
}
