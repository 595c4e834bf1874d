package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** B44 and B44A: each 4x4 square of halves takes 14 bytes, or 3 if it is flat. Other types are stored as they are. */
final class FourByFour {
    /** A shift that no real square needs, and that marks a flat one. */
    private static final int FLAT = 13;

    private FourByFour() {}

    static void decode(ByteBuffer in, Block block) {
        int[] square = new int[16];
        for (Plane plane : block.planes()) {
            if (plane.type() != Channel.Type.HALF) {
                plane.read(in, 0, plane.bits().length);
                continue;
            }
            for (int y = 0; y < plane.height(); y += 4) {
                for (int x = 0; x < plane.width(); x += 4) {
                    unpack(in, square);
                    for (int i = 0; i < square.length; i++) {
                        square[i] = half(square[i], plane.channel().perceptual());
                    }
                    plane.putSquare(x, y, 4, square);
                }
            }
        }
    }

    /** The first value, a shift, and 6-bit steps: down the first column, then from each column to the next. */
    private static void unpack(ByteBuffer in, int[] square) {
        square[0] = Character.reverseBytes(in.getChar());
        int pending = in.get() & 255;
        int pendingBits = 2;
        int shift = pending >> 2;
        if (shift >= FLAT) {
            Arrays.fill(square, square[0]);
            return;
        }
        for (int i = 1; i < 16; i++) {
            if (pendingBits < 6) {
                pending = (pending << 8) | (in.get() & 255);
                pendingBits += 8;
            }
            pendingBits -= 6;
            int step = (((pending >> pendingBits) & 63) - 32) << shift;
            int at = 4 * (i % 4) + i / 4;
            square[at] = square[i < 4 ? at - 4 : at - 1] + step;
        }
    }

    /** From a code that is ordered as the values are. Perceptual channels were stored as exp(value / 8). */
    private static int half(int ordered, boolean perceptual) {
        int bits = ((ordered & 0x8000) != 0 ? ordered & 0x7FFF : ~ordered) & 0xFFFF;
        if (!perceptual) {
            return bits;
        }
        float stored = Channel.Type.HALF.value(bits);
        boolean valid = Float.isFinite(stored) && stored >= 0;
        return valid ? Float.floatToFloat16((float) (8 * StrictMath.log(stored))) & 0xFFFF : 0;
    }
}
