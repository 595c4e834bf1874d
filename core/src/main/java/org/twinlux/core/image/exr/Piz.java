package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import java.util.BitSet;

/** PIZ: each 16-bit word becomes its rank among the words in use, then a Haar wavelet, then a Huffman code. */
final class Piz {
    private final char[] data;

    /** With under 2^14 ranks, means and differences fit in signed words; otherwise they wrap around. */
    private final boolean narrow;

    private Piz(char[] data, boolean narrow) {
        this.data = data;
        this.narrow = narrow;
    }

    static void decode(ByteBuffer in, Block block) {
        int[] words = wordsInUse(in);
        char[] data = Huffman.decode(Bytes.take(in, in.getInt()), block.bytes() / 2);
        Piz wavelet = new Piz(data, words.length <= 1 << 14);
        int start = 0;
        for (Plane plane : block.planes()) {
            int stride = plane.type().bytes() / 2;
            for (int word = 0; word < stride; word++) {
                wavelet.invert(start + word, stride, plane.width(), plane.height());
                for (int i = 0; i < plane.bits().length; i++) {
                    plane.bits()[i] |= words[data[start + word + i * stride]] << (16 * word);
                }
            }
            start += stride * plane.bits().length;
        }
    }

    /** From the stretch of a bitmap that is not zero. The word 0 always counts as used. */
    private static int[] wordsInUse(ByteBuffer in) {
        int first = in.getChar();
        int last = in.getChar();
        byte[] bitmap = new byte[1 << 13];
        if (first <= last) {
            in.get(bitmap, first, last - first + 1);
        }
        bitmap[0] |= 1;
        return BitSet.valueOf(bitmap).stream().toArray();
    }

    /** From the coarsest level to the finest. A row or column left over at a level is transformed along itself. */
    private void invert(int start, int stride, int width, int height) {
        for (int step = Integer.highestOneBit(Math.min(width, height)) / 2; step > 0; step /= 2) {
            int right = step * stride;
            int down = right * width;
            for (int y = 0; y + step <= height; y += 2 * step) {
                boolean twoRows = y + 2 * step <= height;
                for (int x = 0; x + step <= width; x += 2 * step) {
                    boolean twoColumns = x + 2 * step <= width;
                    int at = start + (y * width + x) * stride;
                    if (twoRows && twoColumns) {
                        split(at, at + down);
                        split(at + right, at + right + down);
                        split(at, at + right);
                        split(at + down, at + down + right);
                    } else if (twoRows) {
                        split(at, at + down);
                    } else if (twoColumns) {
                        split(at, at + right);
                    }
                }
            }
        }
    }

    /** Turns a mean and a difference into the two values. */
    private void split(int first, int second) {
        int mean = data[first];
        int difference = narrow ? (short) data[second] : data[second];
        int b = mean - (difference >> 1);
        data[first] = (char) (b + difference - (narrow ? 0 : 0x8000));
        data[second] = (char) b;
    }
}
