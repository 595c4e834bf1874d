package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

/** The image's size in pixels, and its reconstruction filter. */
public record Film(int width, int height, Filter filter) {
    private static final long MAX_PIXELS = 1L << 26;

    public Film {
        require(width > 0 && height > 0, "the image size must be positive, not %dx%d", width, height);
        require((long) width * height <= MAX_PIXELS, "%dx%d is over the limit of %d pixels", width, height, MAX_PIXELS);
    }

    public int pixels() {
        return width * height;
    }
}
