package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** The canonical Huffman code of PIZ and DWA, for 16-bit values. Its last symbol repeats the previous value. */
final class Huffman {
    private static final int LONGEST = 58;
    private static final int FIRST_ZERO_RUN = 59;
    private static final int LONG_ZERO_RUN = 63;
    private static final int TABLE_BITS = 12;

    // By code length. Codes of one length are consecutive, and longer codes are numerically lower.
    private final long[] firstCode = new long[LONGEST + 1];
    private final int[] firstRank = new int[LONGEST + 1];
    private final int[] counts = new int[LONGEST + 1];

    /** By rank: in order of length, then of value. */
    private final int[] symbols;

    /** For each prefix that begins with a short code, its symbol << 6 | its length. */
    private final int[] table = new int[1 << TABLE_BITS];

    private Huffman(byte[] lengths) {
        for (byte length : lengths) {
            counts[length]++;
        }
        long code = 0;
        for (int length = LONGEST; length > 0; length--) {
            firstCode[length] = code;
            Bytes.check(code + counts[length] <= 1L << length, "a Huffman table has too many codes");
            code = (code + counts[length]) >> 1;
        }
        for (int length = 2; length <= LONGEST; length++) {
            firstRank[length] = firstRank[length - 1] + counts[length - 1];
        }
        symbols = new int[lengths.length - counts[0]];
        int[] assigned = new int[LONGEST + 1];
        for (int symbol = 0; symbol < lengths.length; symbol++) {
            if (lengths[symbol] > 0) {
                assign(symbol, lengths[symbol], assigned[lengths[symbol]]++);
            }
        }
    }

    static char[] decode(ByteBuffer in, int count) {
        char[] values = new char[count];
        if (count == 0) {
            return values;
        }
        ByteBuffer head = Bytes.take(in, 20);
        int first = head.getInt(0);
        int repeat = head.getInt(4);
        long length = Integer.toUnsignedLong(head.getInt(12));
        Bytes.check(0 <= first && first <= repeat && repeat <= 1 << 16, "a Huffman table has a wrong range");
        Bits bits = new Bits(in);
        Huffman code = new Huffman(readLengths(bits, first, repeat));
        long end = bits.alignToByte() + length;
        int filled = 0;
        while (filled < count) {
            int symbol = code.next(bits);
            if (symbol != repeat) {
                values[filled++] = (char) symbol;
                continue;
            }
            int run = bits.read(8);
            Bytes.check(filled > 0 && run <= count - filled, "a run is too long");
            for (; run > 0; run--, filled++) {
                values[filled] = values[filled - 1];
            }
        }
        Bytes.check(bits.position() == end && end <= 8L * in.remaining(), "Huffman data has the wrong size");
        return values;
    }

    private static byte[] readLengths(Bits bits, int first, int last) {
        byte[] lengths = new byte[last + 1];
        int symbol = first;
        while (symbol <= last) {
            int entry = bits.read(6);
            if (entry == LONG_ZERO_RUN) {
                symbol += bits.read(8) + 6;
            } else if (entry >= FIRST_ZERO_RUN) {
                symbol += entry - FIRST_ZERO_RUN + 2;
            } else {
                lengths[symbol++] = (byte) entry;
            }
        }
        return lengths;
    }

    private void assign(int symbol, int length, int index) {
        symbols[firstRank[length] + index] = symbol;
        if (length <= TABLE_BITS) {
            int free = TABLE_BITS - length;
            int start = (int) (firstCode[length] + index) << free;
            Arrays.fill(table, start, start + (1 << free), (symbol << 6) | length);
        }
    }

    private int next(Bits bits) {
        int entry = table[bits.peek(TABLE_BITS)];
        if (entry != 0) {
            bits.skip(entry & 63);
            return entry >> 6;
        }
        long code = bits.read(TABLE_BITS);
        int length = TABLE_BITS;
        long index;
        do {
            Bytes.check(++length <= LONGEST, "a Huffman code is not in its table");
            code = 2 * code + bits.read(1);
            index = code - firstCode[length];
        } while (index < 0 || index >= counts[length]);
        return symbols[firstRank[length] + (int) index];
    }

    /** Bits, the most significant first. Beyond the end they are zero, so that a look-ahead is always possible. */
    private static final class Bits {
        private final byte[] bytes;
        private int next;
        private long pending;
        private int pendingBits;

        Bits(ByteBuffer in) {
            bytes = new byte[in.remaining()];
            in.get(in.position(), bytes);
        }

        int peek(int count) {
            for (; pendingBits < count; pendingBits += 8, next++) {
                pending = (pending << 8) | (next < bytes.length ? bytes[next] & 255 : 0);
            }
            return (int) (pending >> (pendingBits - count)) & ((1 << count) - 1);
        }

        void skip(int peeked) {
            pendingBits -= peeked;
        }

        int read(int count) {
            int value = peek(count);
            skip(count);
            return value;
        }

        long position() {
            return 8L * next - pendingBits;
        }

        long alignToByte() {
            skip(pendingBits % 8);
            return position();
        }
    }
}
