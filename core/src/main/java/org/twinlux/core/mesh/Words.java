package org.twinlux.core.mesh;

import java.util.Arrays;
import org.twinlux.core.InputException;

/** A growing array of ints, or of floats kept as their bits. */
final class Words {
    private int[] words = new int[64];
    private int size;

    int size() {
        return size;
    }

    int get(int index) {
        return words[index];
    }

    float getFloat(int index) {
        return Float.intBitsToFloat(words[index]);
    }

    void set(int index, int word) {
        words[index] = word;
    }

    void add(int word) {
        if (size == words.length) {
            words = Arrays.copyOf(words, size + size / 2);
        }
        words[size++] = word;
    }

    void addFloat(float value) {
        add(Float.floatToRawIntBits(value));
    }

    /** {@code what} names the value in the complaint. */
    void addFinite(double value, String what) {
        if (!Float.isFinite((float) value)) {
            throw new InputException("a " + what + " must be a finite float, but this one has " + value);
        }
        addFloat((float) value);
    }

    int[] toInts() {
        return Arrays.copyOf(words, size);
    }

    float[] toFloats() {
        float[] floats = new float[size];
        for (int i = 0; i < size; i++) {
            floats[i] = getFloat(i);
        }
        return floats;
    }
}
