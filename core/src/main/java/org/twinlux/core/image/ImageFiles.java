package org.twinlux.core.image;

import java.nio.file.Path;

/** Reads and writes image files. */
public final class ImageFiles {
    private ImageFiles() {}

    /** The colour and any named layers, in linear values. */
    public static Layers read(Path file) {
        throw new UnsupportedOperationException();
    }

    /** A texture. With {@code raw}, integer files are taken as data and not decoded from sRGB. */
    public static Texels readTexels(Path file, boolean raw) {
        throw new UnsupportedOperationException();
    }

    /** Rejects a name whose extension is not .exr, .pfm or .png; returns whether that format holds named layers. */
    public static boolean holdsLayers(Path file) {
        throw new UnsupportedOperationException();
    }

    /** Writes the format that the extension names, replacing the file only once the new one is whole. */
    public static void write(Path file, Layers layers) {
        throw new UnsupportedOperationException();
    }

    /** An 8-bit sRGB PNG of the image, clipped to [0, 1]. */
    public static byte[] png(Image image) {
        throw new UnsupportedOperationException();
    }
}
