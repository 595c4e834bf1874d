package org.twinlux.core.math;

import com.sun.management.HotSpotDiagnosticMXBean;
import java.lang.management.ManagementFactory;

/** Scalar functions in single precision. */
public final class Floats {
    public static final float PI = (float) Math.PI;
    public static final float INV_PI = (float) (1 / Math.PI);

    /** The largest relative error of one rounding. */
    public static final float EPSILON = 0x1p-24f;

    /** The largest float below 1. */
    public static final float ALMOST_ONE = 1 - EPSILON;

    /** Whether the processor has a fused multiply-add. Where it has none, Java's is a thousand times slower. */
    public static final boolean FUSES =
            Boolean.parseBoolean(ManagementFactory.getPlatformMXBean(HotSpotDiagnosticMXBean.class)
                    .getVMOption("UseFMA")
                    .getValue());

    /** Adding this leaves a float no bits for a fraction. */
    public static final float ROUNDER = 0x1.8p23f;

    public static final float LN_2 = (float) Math.log(2);
    public static final float LN_2_REST = (float) (Math.log(2) - LN_2);

    private Floats() {}

    /** a b + c. Use it in place of {@link Math#fma}. */
    public static float fma(float a, float b, float c) {
        return FUSES ? Math.fma(a, b, c) : (float) ((double) a * b + c);
    }

    public static float sqrt(float x) {
        return (float) Math.sqrt(x);
    }

    /** The root of a value that only rounding can have made negative. */
    public static float safeSqrt(float x) {
        return sqrt(positive(x));
    }

    /** max(x, 0), in fewer instructions than {@link Math#max(float, float)} takes. */
    public static float positive(float x) {
        return 0.5f * (x + Math.abs(x));
    }

    public static float square(float x) {
        return x * x;
    }

    public static float mix(float a, float b, float t) {
        return fma(t, b - a, a);
    }

    /** To 2e-7, for x from -87 to 88. Unlike {@link Math#exp} it is inlined, and the same on every machine. */
    public static float exp(float x) {
        float shifted = fma(x, 1 / LN_2, ROUNDER);
        float octaves = shifted - ROUNDER;
        float r = fma(octaves, -LN_2_REST, fma(octaves, -LN_2, x));
        float r2 = r * r;
        float tail = fma(r2, fma(r2, 1 / 720f, fma(r, 1 / 120f, 1 / 24f)), fma(r, 1 / 6f, 0.5f));
        return Float.intBitsToFloat(
                Float.floatToRawIntBits(1 + fma(r2, tail, r)) + (Float.floatToRawIntBits(shifted) << 23));
    }

    /** Likewise, for a positive, normal x, by the series of 2 artanh on the mantissa. */
    public static float log(float x) {
        int octaves = (Float.floatToRawIntBits(x) - Float.floatToRawIntBits(0.70710677f)) >> 23;
        float mantissa = Float.intBitsToFloat(Float.floatToRawIntBits(x) - (octaves << 23));
        float s = (mantissa - 1) / (mantissa + 1);
        float s2 = s * s;
        return fma(octaves, LN_2, s * fma(s2, fma(s2, fma(s2, 2 / 7f, 2 / 5f), 2 / 3f), 2));
    }

    /** The coefficients run from the constant term up. */
    public static float polynomial(float x, float[] coefficients) {
        float sum = coefficients[coefficients.length - 1];
        for (int k = coefficients.length - 2; k >= 0; k--) {
            sum = sum * x + coefficients[k];
        }
        return sum;
    }

    public static float floor(float x) {
        return (float) Math.floor(x);
    }

    public static float sign(float x) {
        return Math.copySign(1f, x);
    }
}
