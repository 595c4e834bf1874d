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

    /** The nth pixel, going column by column within bands of rows, so that a run of them is a compact patch. */
    public int bandedPixel(int index, int band) {
        int top = index / (band * width) * band;
        int rows = Math.min(band, height - top);
        int within = index - top * width;
        return (top + within % rows) * width + within / rows;
    }
}
