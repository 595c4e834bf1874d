package org.twinlux.core.image.exr;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;

/**
 * A channel has samples where x and y are multiples of its sampling.
 *
 * @param perceptual whether its values are already perceptually even, which the lossy codecs take into account
 */
record Channel(String name, Type type, boolean perceptual, int xSampling, int ySampling) {
    enum Type {
        UINT,
        HALF,
        FLOAT;

        int bytes() {
            return this == HALF ? 2 : 4;
        }

        int readBits(ByteBuffer in) {
            return this == HALF ? in.getChar() : in.getInt();
        }

        float value(int bits) {
            return switch (this) {
                case UINT -> (float) Integer.toUnsignedLong(bits);
                case HALF -> Float.float16ToFloat((short) bits);
                case FLOAT -> Float.intBitsToFloat(bits);
            };
        }
    }

    static Channel read(String name, ByteBuffer in) {
        int type = in.getInt();
        require(type >= 0 && type < Type.values().length, "channel '%s' has the unknown type %s", name, type);
        Channel channel = new Channel(name, Type.values()[type], (in.getInt() & 255) != 0, in.getInt(), in.getInt());
        require(channel.xSampling > 0 && channel.ySampling > 0, "channel '%s' has a sampling below 1", name);
        return channel;
    }

    /** The name up to its last dot, or empty. */
    String layer() {
        return name.substring(0, Math.max(0, name.lastIndexOf('.')));
    }

    /** The name after its last dot. */
    String component() {
        return name.substring(name.lastIndexOf('.') + 1);
    }

    /** The samples that lie in a box of pixels, as a box in units of the sampling. */
    Box samplesIn(Box box) {
        int x = Math.ceilDiv(box.x(), xSampling);
        int y = Math.ceilDiv(box.y(), ySampling);
        return new Box(
                x,
                y,
                Math.floorDiv(box.x() + box.width() - 1, xSampling) + 1 - x,
                Math.floorDiv(box.y() + box.height() - 1, ySampling) + 1 - y);
    }
}
