package org.twinlux.core.image;

import static org.twinlux.core.InputException.require;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Set;
import org.twinlux.core.InputException;

/** Truevision TGA: palette, colour or grey pixels, plain or in runs. */
final class Tga {
    private static final int HEADER_BYTES = 18;
    private static final Set<Integer> DEPTHS = Set.of(8, 15, 16, 24, 32);
    private static final int PALETTE = 1;
    private static final int GREY = 3;
    private static final int RUNS = 8;
    private static final int ALPHA_BITS = 0xF;
    private static final int FROM_RIGHT = 0x10;
    private static final int FROM_TOP = 0x20;

    /** A run of 128 pixels takes two bytes or more. */
    private static final double MOST_PIXELS_PER_BYTE = 64;

    private final ByteBuffer in;
    private final int kind;
    private final int depth;
    private final int firstEntry;
    private final int[] palette;

    /** Reads up to the pixels. */
    private Tga(byte[] bytes) {
        in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
        kind = bytes[2] & ~RUNS;
        depth = bytes[16];
        firstEntry = in.getChar(3);
        palette = new int[bytes[1] == 0 ? 0 : in.getChar(5)];
        in.get(new byte[HEADER_BYTES + (bytes[0] & 255)]);
        require(
                palette.length == 0 || DEPTHS.contains((int) bytes[7]),
                "a TGA palette of %s bits is unknown",
                bytes[7]);
        for (int i = 0; i < palette.length; i++) {
            palette[i] = rgb(word(bytes[7]), bytes[7]);
        }
    }

    /** The format has no signature, but few headers are valid. */
    static boolean recognises(byte[] bytes) {
        return bytes.length >= HEADER_BYTES
                && (bytes[1] == 0 || bytes[1] == 1)
                && (bytes[2] & ~RUNS) >= PALETTE
                && (bytes[2] & ~RUNS) <= GREY
                && DEPTHS.contains((int) bytes[16]);
    }

    static Texels read(byte[] bytes) {
        try {
            return new Tga(bytes).texels();
        } catch (BufferUnderflowException e) {
            throw new InputException("the file is truncated", e);
        }
    }

    private Texels texels() {
        int width = in.getChar(12);
        int height = in.getChar(14);
        ImageSizes.requireStored(width, height, in.remaining(), MOST_PIXELS_PER_BYTE);
        boolean packets = (in.get(2) & RUNS) != 0;
        int origin = in.get(17);
        int[] rgb = new int[width * height];
        int done = 0;
        while (done < rgb.length) {
            int packet = packets ? in.get() : 0;
            int color = pixel();
            for (int i = 0; i <= (packet & 127) && done < rgb.length; i++, done++) {
                int x = (origin & FROM_RIGHT) != 0 ? width - 1 - done % width : done % width;
                int y = (origin & FROM_TOP) != 0 ? done / width : height - 1 - done / width;
                rgb[y * width + x] = i == 0 || packet < 0 ? color : pixel();
            }
        }
        byte[] alphas = new byte[rgb.length];
        for (int i = 0; i < rgb.length; i++) {
            alphas[i] = (byte) (rgb[i] >> 24);
            rgb[i] &= 0xFFFFFF;
        }
        boolean hasAlpha = (kind == PALETTE ? in.get(7) : depth) == 32 && (origin & ALPHA_BITS) != 0;
        return Texels.ofBytes(width, height, rgb, false).asSamples(hasAlpha ? alphas : null);
    }

    private int pixel() {
        int word = word(depth);
        if (kind != PALETTE) {
            return rgb(word, kind == GREY ? 8 : depth);
        }
        if (word < firstEntry || word - firstEntry >= palette.length) {
            throw new InputException("the file is damaged: colour " + word + " is not in its palette");
        }
        return palette[word - firstEntry];
    }

    private int word(int bits) {
        int word = 0;
        for (int shift = 0; shift < bits; shift += 8) {
            word |= (in.get() & 255) << shift;
        }
        return word;
    }

    /** Only 32 bits keep their alpha. */
    private static int rgb(int word, int bits) {
        return switch (bits) {
            case 8 -> 0x010101 * (word & 255);
            case 15, 16 -> (widen(word >> 10) << 16) | (widen(word >> 5) << 8) | widen(word);
            default -> word;
        };
    }

    private static int widen(int fiveBits) {
        return Math.round((fiveBits & 31) * 255f / 31);
    }
}
