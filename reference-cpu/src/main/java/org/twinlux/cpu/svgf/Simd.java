package org.twinlux.cpu.svgf;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorSpecies;
import org.twinlux.core.math.Floats;

/**
 * Vectors at the hardware's width, and the two transcendentals of the edge weights. These are polynomials, since the
 * library's change their results once they are compiled. {@code jvm.options} forces them inline.
 */
final class Simd {
    static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
    static final int LANES = FLOATS.length();

    private static final int MANTISSA_BITS = 23;

    /** Adding it rounds to a whole number, which the sum's lowest bits then hold. */
    private static final float ROUNDER = 0x1.8p23f;

    private static final int ROOT_OF_HALF = Float.floatToRawIntBits(0.70710677f);

    private Simd() {}

    /** Rounded up to whole vectors. */
    static int whole(int count) {
        return Math.ceilDiv(count, LANES) * LANES;
    }

    static FloatVector load(float[] values, int at) {
        return FloatVector.fromArray(FLOATS, values, at);
    }

    static FloatVector fma(FloatVector a, FloatVector b, FloatVector c) {
        return Floats.FUSES ? a.fma(b, c) : a.mul(b).add(c);
    }

    static FloatVector all(float value) {
        return FloatVector.broadcast(FLOATS, value);
    }

    static FloatVector difference(float[] plane, int first, int second) {
        return load(plane, first).sub(load(plane, second));
    }

    static FloatVector luminance(FloatVector red, FloatVector green, FloatVector blue) {
        return fma(blue, all(0.072169f), fma(green, all(0.71516f), red.mul(all(0.212671f))));
    }

    /** Clamps between two positive numbers. Floats order as their bits do, and integers have no NaN to care for. */
    static FloatVector between(FloatVector x, float least, float most) {
        return x.reinterpretAsInts()
                .max(Float.floatToRawIntBits(least))
                .min(Float.floatToRawIntBits(most))
                .reinterpretAsFloats();
    }

    /** 2^x to 4e-6 of itself by Taylor's series, for x from -126 to 126. */
    static FloatVector exp2(FloatVector x) {
        FloatVector rounded = x.add(all(ROUNDER));
        FloatVector f = x.sub(rounded.sub(all(ROUNDER)));
        FloatVector series = fma(
                fma(
                        fma(
                                fma(fma(f, all(0.0013333558f), all(0.009618129f)), f, all(0.05550411f)),
                                f,
                                all(0.2402265f)),
                        f,
                        all(0.6931472f)),
                f,
                all(1));
        IntVector exponent = rounded.reinterpretAsInts().lanewise(VectorOperators.LSHL, MANTISSA_BITS);
        return series.reinterpretAsInts().add(exponent).reinterpretAsFloats();
    }

    /** log2(x) to 5e-6 of itself by the series of atanh, for a normal x above 0. */
    static FloatVector log2(FloatVector x) {
        IntVector bits = x.reinterpretAsInts();
        IntVector exponent = bits.sub(ROOT_OF_HALF).lanewise(VectorOperators.ASHR, MANTISSA_BITS);
        FloatVector m =
                bits.sub(exponent.lanewise(VectorOperators.LSHL, MANTISSA_BITS)).reinterpretAsFloats();
        FloatVector t = m.sub(all(1)).div(m.add(all(1)));
        FloatVector square = t.mul(t);
        FloatVector whole = exponent.add(Float.floatToRawIntBits(ROUNDER))
                .reinterpretAsFloats()
                .sub(all(ROUNDER));
        return fma(fma(fma(square, all(0.577078f), all(0.9617967f)), square, all(2.88539f)), t, whole);
    }
}
