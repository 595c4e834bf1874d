package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import org.twinlux.core.image.ImageSizes;

/** A rectangle of pixels: a window, or the part of one that a chunk holds. */
record Box(int x, int y, int width, int height) {
    /** From two corners that both belong to it. */
    static Box read(ByteBuffer in) {
        int x = in.getInt();
        int y = in.getInt();
        long width = in.getInt() + 1L - x;
        long height = in.getInt() + 1L - y;
        ImageSizes.requireSupported(width, height);
        return new Box(x, y, (int) width, (int) height);
    }

    long pixels() {
        return (long) width * height;
    }
}
