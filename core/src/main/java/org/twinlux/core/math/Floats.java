package org.twinlux.core.math;

/** Scalar functions in single precision. */
public final class Floats {
    public static final float PI = (float) Math.PI;
    public static final float INV_PI = (float) (1 / Math.PI);

    /** The largest relative error of one rounding. */
    public static final float EPSILON = 0x1p-24f;

    /** The largest float below 1. */
    public static final float ALMOST_ONE = 1 - EPSILON;

    private Floats() {}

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
        return Math.fma(t, b - a, a);
    }

    public static float floor(float x) {
        return (float) Math.floor(x);
    }

    public static float sign(float x) {
        return Math.copySign(1f, x);
    }
}
