package org.twinlux.core.image.exr;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;

/** The codecs, in the order of their numbers in a file. */
enum Compression {
    NONE(1, 1),
    RLE(1, 64),
    ZIPS(1, 1032),
    ZIP(16, 1032),
    PIZ(32, 1032),
    PXR24(16, 1376),
    B44(32, 11),
    B44A(32, 11),
    DWAA(32, 128 * 1032),
    DWAB(256, 128 * 1032);

    /** Scan lines in a chunk. */
    final int lines;

    /** No data shrink by more than this factor. Deflate's is 1032. */
    final int bestRatio;

    Compression(int lines, int bestRatio) {
        this.bestRatio = bestRatio;
        this.lines = lines;
    }

    static Compression of(int number) {
        require(
                number < values().length,
                "EXR compression %s%s is not supported; save the file with ZIP or PIZ",
                number,
                number == 10 || number == 11 ? " (HTJ2K)" : "");
        return values()[number];
    }

    void decode(ByteBuffer in, Block block) {
        // A chunk that its codec would not shrink is stored as it is.
        switch (in.remaining() == block.bytes() ? NONE : this) {
            case NONE -> block.readUncompressed(in);
            case RLE -> Zip.decodeRle(in, block);
            case ZIPS, ZIP -> Zip.decode(in, block);
            case PIZ -> Piz.decode(in, block);
            case PXR24 -> Pxr24.decode(in, block);
            case B44, B44A -> FourByFour.decode(in, block);
            case DWAA, DWAB -> Dwa.decode(in, block);
        }
    }
}
