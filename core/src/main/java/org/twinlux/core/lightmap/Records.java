package org.twinlux.core.lightmap;

/** The layouts of the {@link Store}s' entries, in floats, and the numbers that both twins need. */
public final class Records {
    /** Means over a site's valid paths: irradiance, and its luminance times the first direction. */
    public static final int TALLY_IRRADIANCE = 0;

    public static final int TALLY_VALID = 3;
    public static final int TALLY_DIRECTION = 4;
    public static final int TALLY_PATHS = 7;

    /** Cosine-weighted shares of the first rays: those that leave the scene, and those that pass the occlusion range. */
    public static final int TALLY_SKY = 8;

    public static final int TALLY_OPEN = 9;

    /** The luminance of the bucket that is being filled. */
    public static final int TALLY_BUCKET_SUM = 10;

    public static final int TALLY_BUCKET_COUNT = 11;

    /** Welford's mean, S, N and K over the full buckets. */
    public static final int TALLY_MEAN = 12;

    public static final int TALLY_SPREAD = 13;
    public static final int TALLY_COUNTED = 14;
    public static final int TALLY_BUCKETS = 15;
    public static final int TALLY_CONVERGED = 16;

    /** In how many iterations it was queued. */
    public static final int TALLY_SCHEDULED = 17;

    public static final int TALLY_STRIDE = 20;

    /** A path's estimate of the irradiance; at a probe, of the radiance integrated over the sphere. */
    public static final int SAMPLE_VALUE = 0;

    /** Negative if the path is invalid. */
    public static final int SAMPLE_SKY = 3;

    public static final int SAMPLE_DIRECTION = 4;
    public static final int SAMPLE_OPEN = 7;
    public static final int SAMPLE_STRIDE = 8;

    public static final int PIXEL_DIRECT = 0;
    public static final int PIXEL_QUERIED = 3;
    public static final int PIXEL_INDIRECT = 4;
    public static final int PIXEL_FROM_VOLUME = 7;
    public static final int PIXEL_IRRADIANCE = 8;

    /** One more than the texel of the pixel's first sample. */
    public static final int PIXEL_TEXEL = 11;

    public static final int PIXEL_STRIDE = 12;
    public static final int PLANE_STRIDE = 4;

    /** Paths in a site's first bucket; each later one has twice as many as the last. */
    public static final int FIRST_BUCKET = 12;

    /** A site is scheduled no more after this many paths, so that floats count them exactly. */
    public static final int MOST_PATHS = FIRST_BUCKET * ((1 << 20) - 1);

    /** A site that has found no light needs this many more buckets to converge, since its variance says nothing. */
    public static final int BLACK_BUCKETS = 2;

    /**
     * A random stream is a site or a pixel, plus one of the next numbers or that of a bucket, shifted by this. So the
     * buckets are independent, and their spread is a true error even of low-discrepancy samples.
     */
    public static final int STREAM_SHIFT = 27;

    public static final int STREAM_SIFT = 28;
    public static final int STREAM_MARKS = 29;
    public static final int STREAM_CACHES = 30;
    public static final int STREAM_VIEW = 31;

    /** The vertex, counted from the camera's, after which roulette begins. */
    public static final int ROULETTE_VERTEX = 3;

    private Records() {}
}
