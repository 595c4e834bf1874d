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

    public static float floor(float x) {
        return (float) Math.floor(x);
    }

    public static float sign(float x) {
        return Math.copySign(1f, x);
    }
}
