package org.twinlux.core.image;

import static org.twinlux.core.InputException.require;

/** Checks the size that a header claims, before any memory is set aside for it. */
public final class ImageSizes {
    /** Three channels of this many pixels still fit in one array. */
    private static final long MOST_PIXELS = 1 << 29;

    private ImageSizes() {}

    public static void requireSupported(long width, long height) {
        require(
                width > 0 && height > 0 && width <= MOST_PIXELS / height,
                "the header claims %sx%s pixels, but an image has from 1 to %s",
                width,
                height,
                MOST_PIXELS);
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
