package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;
import org.twinlux.core.InputException;

/** The ZIP and RLE codecs. Both pack the differences of neighbours among the even bytes, then among the odd. */
final class Zip {
    /** The level of OpenEXR itself: higher ones are much slower on floats and gain next to nothing. */
    private static final int LEVEL = 4;

    private Zip() {}

    static void decode(ByteBuffer in, Block block) {
        block.readUncompressed(restore(inflate(in, block.bytes())));
    }

    static void decodeRle(ByteBuffer in, Block block) {
        block.readUncompressed(restore(expandRuns(in, block.bytes())));
    }

    /** Returns the data itself if packing does not shrink it, as the format demands. */
    static byte[] encode(byte[] data) {
        byte[] differences = new byte[data.length];
        byte previous = Byte.MIN_VALUE;
        for (int i = 0; i < data.length; i++) {
            byte value = data[source(i, data.length)];
            differences[i] = (byte) (value - previous + 128);
            previous = value;
        }
        try (Deflater deflater = new Deflater(LEVEL)) {
            deflater.setInput(differences);
            deflater.finish();
            byte[] packed = new byte[data.length];
            int length = 0;
            while (!deflater.finished() && length < packed.length) {
                length += deflater.deflate(packed, length, packed.length - length);
            }
            return length < data.length ? Arrays.copyOf(packed, length) : data;
        }
    }

    static byte[] inflate(ByteBuffer in, int length) {
        byte[] out = new byte[length];
        if (length == 0) {
            return out;
        }
        try (Inflater inflater = new Inflater()) {
            inflater.setInput(in);
            Bytes.check(inflater.inflate(out) == length && inflater.finished(), "deflated data has the wrong size");
            return out;
        } catch (DataFormatException e) {
            throw new InputException("the file is damaged: " + e.getMessage(), e);
        }
    }

    static byte[] expandRuns(ByteBuffer in, int length) {
        byte[] out = new byte[length];
        int filled = 0;
        while (in.hasRemaining()) {
            int code = in.get();
            int count = code < 0 ? -code : code + 1;
            Bytes.check(count <= length - filled, "a run is too long");
            if (code < 0) {
                in.get(out, filled, count);
            } else {
                Arrays.fill(out, filled, filled + count, in.get());
            }
            filled += count;
        }
        Bytes.check(filled == length, "the runs are too short");
        return out;
    }

    /** Sums the differences and puts the bytes back in their places. */
    static ByteBuffer restore(byte[] differences) {
        byte[] data = new byte[differences.length];
        byte value = Byte.MIN_VALUE;
        for (int i = 0; i < data.length; i++) {
            value = (byte) (value + differences[i] - 128);
            data[source(i, data.length)] = value;
        }
        return Bytes.wrap(data);
    }

    private static int source(int index, int length) {
        int even = (length + 1) / 2;
        return index < even ? 2 * index : 2 * (index - even) + 1;
    }
}
