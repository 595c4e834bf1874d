package org.twinlux.cpu.splat;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;

/**
 * A stored photon, and its record of 32 bytes: the position and the length as floats, the power as three floats of 21
 * bits, which keep the whole range of exponents, and two octahedral directions.
 */
final class Photon {
    static final int WORDS = 8;

    private static final float SNORM = 32767;

    final Var3 position = new Var3();
    final Var3 power = new Var3();

    /** Geometric, on the side that the photon came from. */
    final Var3 normal = new Var3();

    /** Back along its path. */
    final Var3 wi = new Var3();

    /** Of its last segment. */
    float length;

    void pack(int[] words, int at) {
        words[at] = Float.floatToRawIntBits(position.x);
        words[at + 1] = Float.floatToRawIntBits(position.y);
        words[at + 2] = Float.floatToRawIntBits(position.z);
        words[at + 3] = Float.floatToRawIntBits(length);
        int blue = shorten(power.z);
        words[at + 4] = (shorten(power.x) << 11) | (blue >>> 10);
        words[at + 5] = (shorten(power.y) << 11) | (blue & 0x3ff);
        words[at + 6] = packDirection(normal);
        words[at + 7] = packDirection(wi);
    }

    void unpack(int[] words, int at) {
        position.set(
                Float.intBitsToFloat(words[at]),
                Float.intBitsToFloat(words[at + 1]),
                Float.intBitsToFloat(words[at + 2]));
        length = Float.intBitsToFloat(words[at + 3]);
        int blue = ((words[at + 4] & 0x7ff) << 10) | (words[at + 5] & 0x3ff);
        power.set(widen(words[at + 4] >>> 11), widen(words[at + 5] >>> 11), widen(blue));
        unpackDirection(words[at + 6], normal);
        unpackDirection(words[at + 7], wi);
    }

    private static int shorten(float value) {
        return (Math.max(Float.floatToRawIntBits(value), 0) + 0x200) >>> 10;
    }

    private static float widen(int bits) {
        return Float.intBitsToFloat(bits << 10);
    }

    private static int packDirection(Var3 direction) {
        Vec3 d = direction.get().times(1 / direction.get().abs().sum());
        float x = d.z() < 0 ? Math.copySign(1 - Math.abs(d.y()), d.x()) : d.x();
        float y = d.z() < 0 ? Math.copySign(1 - Math.abs(d.x()), d.y()) : d.y();
        return (Math.round(SNORM * x) & 0xffff) | (Math.round(SNORM * y) << 16);
    }

    private static void unpackDirection(int word, Var3 direction) {
        float x = (short) word / SNORM;
        float y = (word >> 16) / SNORM;
        float z = 1 - Math.abs(x) - Math.abs(y);
        float fold = Floats.positive(-z);
        direction.set(new Vec3(x - Math.copySign(fold, x), y - Math.copySign(fold, y), z).normalized());
    }
}
