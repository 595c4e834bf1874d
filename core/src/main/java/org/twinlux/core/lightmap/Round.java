package org.twinlux.core.lightmap;

/**
 * As many of an iteration's paths as are traced before they are merged. Sample {@code entry * size + k} is path
 * {@code first + k} of that entry of the queue.
 *
 * @param sites the length of the queue
 * @param dose the mean number of paths of a site in this iteration, in fixed point
 */
public record Round(int iteration, int sites, int dose, int first, int size) {
    public static final int DOSE_BITS = 8;

    /** Sites that differ only in these bits round their dose alike, which keeps a GPU's lanes together. */
    public static final int DITHER_BITS = 8;

    private static final int GOLDEN = 0x9e3779b9;

    public int samples() {
        return sites * size;
    }

    /** How many of a site's samples are in use. A fractional dose is rounded up and down in turn. */
    public int pathsOf(int site) {
        int dither = (GOLDEN * ((site >> DITHER_BITS) + iteration)) >>> (Integer.SIZE - DOSE_BITS);
        return Math.clamp(((dose + dither) >> DOSE_BITS) - first, 0, size);
    }
}
