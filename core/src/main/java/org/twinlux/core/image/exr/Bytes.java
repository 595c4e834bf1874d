package org.twinlux.core.image.exr;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.twinlux.core.InputException;

/** The format's elementary values, which are all little-endian. */
final class Bytes {
    private Bytes() {}

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** The next bytes, as a buffer of their own. */
    static ByteBuffer take(ByteBuffer in, long length) {
        if (length < 0 || length > in.remaining()) {
            throw new BufferUnderflowException();
        }
        ByteBuffer taken = in.slice(in.position(), (int) length).order(ByteOrder.LITTLE_ENDIAN);
        in.position(in.position() + (int) length);
        return taken;
    }

    /** A string that ends with a zero byte. */
    static String name(ByteBuffer in) {
        ByteBuffer ahead = in.slice();
        int length = 0;
        while (in.get() != 0) {
            length++;
        }
        return UTF_8.decode(ahead.limit(length)).toString();
    }

    /** Throws unless a rule holds that every intact file obeys. */
    static void check(boolean intact, String complaint) {
        if (!intact) {
            throw new InputException("the file is damaged: " + complaint);
        }
    }
}
