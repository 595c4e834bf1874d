package org.twinlux.core.image;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.image.exr.ExrReader;
import org.twinlux.core.image.exr.ExrWriter;

/** Reads and writes image files, from any number of threads. A file is known by its contents, not by its name. */
public final class ImageFiles {
    private static final List<String> WRITTEN = List.of(".exr", ".pfm", ".png");

    private ImageFiles() {}

    /** The colour and any named layers, in linear values. */
    public static Layers read(Path file) {
        return decode(
                file,
                bytes -> floats(bytes)
                        .orElseGet(() -> Layers.of(Bitmaps.read(bytes).asColor().toImage())));
    }

    /** A texture. With {@code raw}, integer files are taken as data and not decoded from sRGB. */
    public static Texels readTexels(Path file, boolean raw) {
        return decode(file, bytes -> texels(bytes, raw));
    }

    /** The same from the bytes of a file, which it may change. */
    public static Texels texels(byte[] bytes, boolean raw) {
        Texels texels = floats(bytes).map(Layers::color).map(Texels::of).orElseGet(() -> Bitmaps.read(bytes));
        return raw ? texels : texels.asColor();
    }

    /** Rejects a name whose extension is not .exr, .pfm or .png; returns whether that format holds named layers. */
    public static boolean holdsLayers(Path file) {
        return extension(file).equals(".exr");
    }

    /** Writes the format that the extension names, replacing the file only once the new one is whole. */
    public static void write(Path file, Layers layers) {
        String extension = extension(file);
        AtomicFiles.write(file, out -> {
            switch (extension) {
                case ".exr" -> ExrWriter.write(layers, out);
                case ".pfm" -> Pfm.write(layers.color(), out);
                default -> out.write(png(layers.color()));
            }
        });
    }

    /** An 8-bit sRGB PNG of the image, clipped to [0, 1]. */
    public static byte[] png(Image image) {
        return Bitmaps.png(image);
    }

    private static <T> T decode(Path file, Function<byte[], T> decoder) {
        byte[] bytes = FileBytes.read(file);
        try {
            return decoder.apply(bytes);
        } catch (InputException e) {
            throw e.at(file);
        }
    }

    /** Empty unless the bytes are in one of the floating-point formats. */
    private static Optional<Layers> floats(byte[] bytes) {
        if (ExrReader.recognises(bytes)) {
            return Optional.of(ExrReader.read(bytes));
        }
        if (Pfm.recognises(bytes)) {
            return Optional.of(Layers.of(Pfm.read(bytes)));
        }
        return Rgbe.recognises(bytes) ? Optional.of(Layers.of(Rgbe.read(bytes))) : Optional.empty();
    }

    private static String extension(Path file) {
        String name = String.valueOf(file.getFileName()).toLowerCase(Locale.ROOT);
        String extension = name.contains(".") ? name.substring(name.lastIndexOf('.')) : "";
        if (!WRITTEN.contains(extension)) {
            throw Names.unknown("image extension", extension, WRITTEN).at(file);
        }
        return extension;
    }
}
