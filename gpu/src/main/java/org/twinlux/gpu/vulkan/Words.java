package org.twinlux.gpu.vulkan;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.Objects;
import org.twinlux.core.math.Vec3;

/** A growing list of 32-bit words in GLSL's scalar layout: a kernel's arguments, or a table for a buffer. */
public final class Words {
    private int[] words = new int[16];
    private int size;

    @CanIgnoreReturnValue
    public Words add(int value) {
        if (size == words.length) {
            words = Arrays.copyOf(words, Math.addExact(size, size / 2));
        }
        words[size++] = value;
        return this;
    }

    @CanIgnoreReturnValue
    public Words add(float value) {
        return add(Float.floatToRawIntBits(value));
    }

    /** A {@code uint64_t}, on the next 8-byte boundary. A {@code uvec2} has no such padding: add two ints for it. */
    @CanIgnoreReturnValue
    public Words add(long value) {
        return align(2).add((int) value).add((int) (value >>> 32));
    }

    @CanIgnoreReturnValue
    public Words add(Vec3 value) {
        return add(value.x()).add(value.y()).add(value.z());
    }

    @CanIgnoreReturnValue
    public Words add(int[] values) {
        for (int value : values) {
            add(value);
        }
        return this;
    }

    @CanIgnoreReturnValue
    public Words add(float[] values) {
        for (float value : values) {
            add(value);
        }
        return this;
    }

    /** A buffer reference, on the next 8-byte boundary. */
    @CanIgnoreReturnValue
    public Words add(Buffer buffer) {
        return add(buffer.address());
    }

    /** Adds zeros until the size is a multiple of this many words. */
    @CanIgnoreReturnValue
    public Words align(int multiple) {
        while (size % multiple != 0) {
            add(0);
        }
        return this;
    }

    public void set(int index, int value) {
        words[Objects.checkIndex(index, size)] = value;
    }

    public void set(int index, float value) {
        set(index, Float.floatToRawIntBits(value));
    }

    public void set(int index, Vec3 value) {
        for (int axis = 0; axis < 3; axis++) {
            set(index + axis, value.get(axis));
        }
    }

    /** In words, so also the index of the next one. */
    public int size() {
        return size;
    }

    public int[] toArray() {
        return Arrays.copyOf(words, size);
    }
}
