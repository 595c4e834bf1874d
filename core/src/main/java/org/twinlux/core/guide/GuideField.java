package org.twinlux.core.guide;

/**
 * What a guide has learnt, as paths read it. Six k-d trees, one for each axis that a normal may be nearest to, divide
 * space into cells. A cell holds lobes: clouds of points in the world from which its light seems to come, so that they
 * stay in place as the receiver moves. Each is a Student's t distribution with {@link #FREEDOM} degrees of freedom.
 *
 * @param nodes two ints each: the first child times 4 plus the axis, or the complement of a cell; then the plane's bits
 * @param cells {@link #CELL_STRIDE} floats each
 */
public record GuideField(int[] nodes, float[] cells) {
    public static final int ROOTS = 6;
    public static final int MAX_CELLS = 4096;
    public static final int MAX_LOBES = 8;
    public static final int FREEDOM = 6;

    /** Runs of consecutive lights, which share what a cell has learnt of their use. */
    public static final int LIGHT_GROUPS = 4;

    /** Training paths end at this vertex, and no path beyond it is sure to survive. */
    public static final int DEEPEST = 16;

    /** Positions are tallied from here, in units of the cell's size. */
    public static final int CELL_CENTER = 0;

    public static final int CELL_INVERSE_SIZE = 3;
    public static final int CELL_BSDF_WEIGHT = 4;

    /** Multiplies contributions, so that the weights of the cell's samples have a mean of about 1. */
    public static final int CELL_SCALE = 5;

    public static final int CELL_LOBE_COUNT = 6;

    /** Of {@link GuideParameters}, the same in every cell. */
    public static final int CELL_POWER = 7;

    public static final int CELL_LEAST_BSDF_SHARE = 8;

    /** The mean luminance that its surfaces send along the paths that come there. It stands for a pixel's, too. */
    public static final int CELL_RADIANCE = 9;

    /** For each group of lights, by how much its chance of being sampled is multiplied. */
    public static final int CELL_BOOSTS = 12;

    public static final int CELL_LOBES = CELL_BOOSTS + LIGHT_GROUPS;

    public static final int LOBE_MEAN = 0;
    public static final int LOBE_WEIGHT = 3;

    /** Of the lower triangular matrix that makes the lobe round: its diagonal, then yx, zx and zy. */
    public static final int LOBE_DIAGONAL = 4;

    /** The trace of the lobe's scale matrix, which is about its squared radius. */
    public static final int LOBE_TRACE = 7;

    public static final int LOBE_BELOW = 8;

    /** The determinant of that matrix, over 2 pi. */
    public static final int LOBE_NORMALISER = 11;

    public static final int LOBE_STRIDE = 12;
    public static final int CELL_STRIDE = CELL_LOBES + MAX_LOBES * LOBE_STRIDE;

    public int cellCount() {
        return cells.length / CELL_STRIDE;
    }
}
