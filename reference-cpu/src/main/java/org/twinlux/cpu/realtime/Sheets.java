package org.twinlux.cpu.realtime;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.stream.Stream;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.realtime.RealtimePlan;
import org.twinlux.core.realtime.Sheet;
import org.twinlux.cpu.trace.Hit;

/** Each {@link Sheet}, as words. Its methods are inlined, so they may take and return vectors. */
final class Sheets {
    private final int[][] sheets;

    Sheets(RealtimePlan plan) {
        sheets = Stream.of(Sheet.values())
                .map(sheet -> new int[sheet.size(plan)])
                .toArray(int[][]::new);
    }

    int[] words(Sheet sheet) {
        return sheets[sheet.ordinal()];
    }

    void clear(Sheet sheet, int entry) {
        Arrays.fill(words(sheet), entry * sheet.words(), (entry + 1) * sheet.words(), 0);
    }

    int bits(Sheet sheet, int entry, int word) {
        return words(sheet)[entry * sheet.words() + word];
    }

    void setBits(Sheet sheet, int entry, int word, int bits) {
        words(sheet)[entry * sheet.words() + word] = bits;
    }

    float get(Sheet sheet, int entry, int word) {
        return Float.intBitsToFloat(bits(sheet, entry, word));
    }

    void set(Sheet sheet, int entry, int word, float value) {
        setBits(sheet, entry, word, Float.floatToRawIntBits(value));
    }

    Vec3 get3(Sheet sheet, int entry, int word) {
        return new Vec3(get(sheet, entry, word), get(sheet, entry, word + 1), get(sheet, entry, word + 2));
    }

    void set(Sheet sheet, int entry, int word, Vec3 value) {
        set(sheet, entry, word, value.x());
        set(sheet, entry, word + 1, value.y());
        set(sheet, entry, word + 2, value.z());
    }

    void add(Sheet sheet, int entry, int word, Vec3 value) {
        set(sheet, entry, word, get3(sheet, entry, word).plus(value));
    }

    void store(Sheet sheet, int entry, Hit hit) {
        set(sheet, entry, 0, hit.t);
        setBits(sheet, entry, 1, hit.placement);
        setBits(sheet, entry, 2, hit.triangle);
        set(sheet, entry, 3, hit.local.get());
    }

    /** Returns whether the hit exists. */
    @CanIgnoreReturnValue
    boolean load(Sheet sheet, int entry, Hit hit) {
        hit.t = get(sheet, entry, 0);
        hit.placement = bits(sheet, entry, 1);
        hit.triangle = bits(sheet, entry, 2);
        hit.local.set(get3(sheet, entry, 3));
        return hit.exists();
    }
}
