package org.twinlux.core.image;

import static org.twinlux.core.InputException.require;

/** Checks the size that a header claims, before any memory is set aside for it. */
public final class ImageSizes {
    /** 16384 by 16384. */
    private static final long MOST_PIXELS = 1 << 28;

    /** Of all channels and parts of a file together. */
    private static final long MOST_SAMPLES = 1L << 30;

    private static final long MOST_UNSTORED = 1 << 26;

    private ImageSizes() {}

    public static void requireSupported(long width, long height) {
        require(
                width > 0 && height > 0 && width <= MOST_PIXELS / height,
                "the header claims %sx%s pixels, but an image has from 1 to %s",
                width,
                height,
                MOST_PIXELS);
    }

    /** Black around the stored pixels takes memory, but no room in a file. */
    public static void requireMostlyStored(long shown, long stored) {
        require(
                shown - stored <= MOST_UNSTORED,
                "the header claims %s pixels beyond the stored ones; the limit is %s",
                shown - stored,
                MOST_UNSTORED);
    }

    public static void requireSamples(long samples) {
        require(
                samples <= MOST_SAMPLES,
                "the headers claim %s samples, but a file has at most %s",
                samples,
                MOST_SAMPLES);
    }

    /** Also requires enough bytes, in a format that cannot pack more than {@code pixelsPerByte}. */
    public static void requireStored(long width, long height, long bytes, double pixelsPerByte) {
        requireSupported(width, height);
        require(
                width * height <= Math.round(bytes * pixelsPerByte),
                "the file is truncated: %s bytes cannot hold %sx%s pixels",
                bytes,
                width,
                height);
    }
}
