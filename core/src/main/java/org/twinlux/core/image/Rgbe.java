package org.twinlux.core.image;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.twinlux.core.InputException.require;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.twinlux.core.InputException;

/** Radiance pictures (.hdr): three mantissa bytes and a shared exponent for each pixel. */
final class Rgbe {
    private static final Pattern SIZE = Pattern.compile("([-+])Y\\s+(\\d{1,18})\\s+([-+])X\\s+(\\d{1,18})");

    /** A run of 127 pixels takes two bytes for each of the four components. */
    private static final double MOST_PIXELS_PER_BYTE = 16;

    private Rgbe() {}

    static boolean recognises(byte[] bytes) {
        return bytes.length > 2 && bytes[0] == '#' && bytes[1] == '?';
    }

    static Image read(byte[] bytes) {
        try {
            return read(ByteBuffer.wrap(bytes));
        } catch (BufferUnderflowException e) {
            throw new InputException("the file is truncated", e);
        }
    }

    private static Image read(ByteBuffer in) {
        for (String line = line(in); !line.isEmpty(); line = line(in)) {
            require(
                    !line.startsWith("FORMAT=") || line.endsWith("32-bit_rle_rgbe"),
                    "Radiance %s is not supported, only 32-bit_rle_rgbe",
                    line);
        }
        Matcher size = SIZE.matcher(line(in));
        require(size.matches(), "the Radiance size line is not like '-Y 512 +X 1024'; columns first is not supported");
        long rows = Long.parseLong(size.group(2));
        long columns = Long.parseLong(size.group(4));
        ImageSizes.requireStored(columns, rows, in.remaining(), MOST_PIXELS_PER_BYTE);
        int width = (int) columns;
        int height = (int) rows;
        boolean downwards = size.group(1).equals("-");
        boolean rightwards = size.group(3).equals("+");
        Image image = Image.black(width, height, 3);
        byte[] row = new byte[Math.multiplyExact(4, width)];
        for (int y = 0; y < height; y++) {
            readRow(in, row, width);
            for (int x = 0; x < width; x++) {
                int pixel = (downwards ? y : height - 1 - y) * width + (rightwards ? x : width - 1 - x);
                int exponent = row[4 * x + 3] & 255;
                float unit = exponent == 0 ? 0 : Math.scalb(1f, exponent - 136);
                for (int channel = 0; channel < 3; channel++) {
                    image.values()[3 * pixel + channel] = unit * (row[4 * x + channel] & 255);
                }
            }
        }
        return image;
    }

    private static void readRow(ByteBuffer in, byte[] row, int width) {
        int head = in.getInt();
        if (width < 8 || width > 0x7FFF || head >>> 15 != 0x0202 << 1) {
            in.position(in.position() - Integer.BYTES).get(row);
            return;
        }
        require((head & 0xFFFF) == width, "the file is damaged: a row has the wrong length");
        for (int component = 0; component < 4; component++) {
            int x = 0;
            while (x < width) {
                int code = in.get() & 255;
                boolean run = code > 128;
                int end = x + (run ? code - 128 : code);
                require(end > x && end <= width, "the file is damaged: a run does not fit its row");
                byte repeated = run ? in.get() : 0;
                for (; x < end; x++) {
                    row[4 * x + component] = run ? repeated : in.get();
                }
            }
        }
    }

    private static String line(ByteBuffer in) {
        int start = in.position();
        int length = 0;
        while (in.get() != '\n') {
            length++;
        }
        byte[] line = new byte[length];
        in.get(start, line);
        return new String(line, ISO_8859_1).strip();
    }
}
