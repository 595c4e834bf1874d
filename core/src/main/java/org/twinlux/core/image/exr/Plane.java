package org.twinlux.core.image.exr;

import java.nio.ByteBuffer;

/** The bits of one channel's samples in a box, row by row. The box is in units of the channel's sampling. */
record Plane(Channel channel, Box box, int[] bits) {
    /** All zero, for the samples among these pixels. */
    static Plane of(Channel channel, Box pixels) {
        Box box = channel.samplesIn(pixels);
        return new Plane(channel, box, new int[box.width() * box.height()]);
    }

    int width() {
        return box.width();
    }

    int height() {
        return box.height();
    }

    Channel.Type type() {
        return channel.type();
    }

    int bytes() {
        return Math.multiplyExact(bits.length, type().bytes());
    }

    /** Fills a stretch with uncompressed samples. */
    void read(ByteBuffer in, int start, int count) {
        for (int i = start; i < start + count; i++) {
            bits[i] = type().readBits(in);
        }
    }

    /** Stores as much of a square as lies inside; x and y count from this plane's corner. */
    void putSquare(int x, int y, int side, int[] square) {
        for (int row = 0; row < Math.min(side, height() - y); row++) {
            System.arraycopy(square, row * side, bits, (y + row) * width() + x, Math.min(side, width() - x));
        }
    }

    void copyInto(Plane whole) {
        for (int row = 0; row < height(); row++) {
            int start = (box.y() - whole.box.y() + row) * whole.width() + (box.x() - whole.box.x());
            System.arraycopy(bits, row * width(), whole.bits, start, width());
        }
    }

    /** The value at a pixel of the data window. Between the samples of a subsampled channel it is bilinear. */
    float at(int x, int y) {
        if (channel.xSampling() == 1 && channel.ySampling() == 1) {
            return sample(x, y);
        }
        int column = Math.floorDiv(x, channel.xSampling());
        int row = Math.floorDiv(y, channel.ySampling());
        float s = Math.floorMod(x, channel.xSampling()) / (float) channel.xSampling();
        float t = Math.floorMod(y, channel.ySampling()) / (float) channel.ySampling();
        return (1 - t) * ((1 - s) * sample(column, row) + s * sample(column + 1, row))
                + t * ((1 - s) * sample(column, row + 1) + s * sample(column + 1, row + 1));
    }

    private float sample(int column, int row) {
        int i = Math.min(column - box.x(), width() - 1);
        int j = Math.min(row - box.y(), height() - 1);
        return type().value(bits[j * width() + i]);
    }
}
