package org.twinlux.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Portable float maps: rows from the bottom, in the byte order given by the sign of a scale factor. */
final class Pfm {
    private static final int LONGEST_HEADER = 1024;
    private static final Pattern HEADER = Pattern.compile("P([Ff])\\s+(?:#.*\\s+)*+(\\d{1,18})\\s+(\\d{1,18})\\s+"
            + "([-+]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][-+]?\\d+)?)(\\s+)");

    private Pfm() {}

    static boolean recognises(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == 'P' && (bytes[1] == 'F' || bytes[1] == 'f');
    }

    static Image read(byte[] bytes) {
        Matcher header = HEADER.matcher(new String(bytes, 0, Math.min(bytes.length, LONGEST_HEADER), ISO_8859_1));
        require(header.lookingAt(), "the PFM header is not 'PF' or 'Pf', a width, a height and a scale");
        int channels = header.group(1).equals("F") ? 3 : 1;
        long width = Long.parseLong(header.group(2));
        long height = Long.parseLong(header.group(3));
        float scale = Float.parseFloat(header.group(4));
        require(scale != 0 && Float.isFinite(scale), "the PFM scale is %s", header.group(4));
        ImageSizes.requireSupported(width, height);

        // Pixel bytes can look like white space, so the file's length tells where the header ends.
        long start = bytes.length - width * height * channels * Float.BYTES;
        require(start > header.start(5), "the file is truncated: it is too short for %sx%s pixels", width, height);
        require(start <= header.end(5), "the file is too long for %sx%s pixels", width, height);
        require(bytes[(int) start - 1] != '\r', "the file is truncated: its last byte is missing");
        ByteBuffer data = ByteBuffer.wrap(bytes)
                .position((int) start)
                .order(scale < 0 ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN);
        Image image = Image.black((int) width, (int) height, channels);
        int row = image.width() * channels;
        for (int y = image.height() - 1; y >= 0; y--) {
            for (int i = 0; i < row; i++) {
                image.values()[y * row + i] = Math.abs(scale) * data.getFloat();
            }
        }
        return image;
    }

    static void write(Image image, OutputStream out) throws IOException {
        String kind = image.channels() == 1 ? "Pf" : "PF";
        out.write((kind + "\n" + image.width() + " " + image.height() + "\n-1.0\n").getBytes(ISO_8859_1));
        int row = image.width() * image.channels();
        ByteBuffer bytes = ByteBuffer.allocate(row * Float.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int y = image.height() - 1; y >= 0; y--) {
            bytes.asFloatBuffer().put(image.values(), y * row, row);
            out.write(bytes.array());
        }
    }
}
