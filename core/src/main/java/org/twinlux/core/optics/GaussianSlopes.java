package org.twinlux.core.optics;

import static org.twinlux.core.math.Floats.exp;
import static org.twinlux.core.math.Floats.log;
import static org.twinlux.core.math.Floats.sqrt;

import org.twinlux.core.math.Floats;

/** The slopes of a Beckmann surface of unit roughness, whose density along any axis is exp(-x^2) / sqrt(pi). */
public final class GaussianSlopes {
    public static final float INV_SQRT_PI = 0.5641896f;
    public static final float LIMIT = 1 - 0x1p-22f;
    public static final int MAX_ITERATIONS = 12;

    /** Of the running sum, as a share of its total. */
    public static final float TOLERANCE = 1e-5f;

    /** Polynomials, from the constant term up. Not to be changed. */
    @SuppressWarnings("MutablePublicArray") // the wide kernel reads them too
    public static final float[] ERF = {0.2548296f, -0.28449672f, 1.4214138f, -1.4531521f, 1.0614054f};

    @SuppressWarnings("MutablePublicArray")
    public static final float[] INVERSE_ERF = {
        1.5014094f,
        0.24664073f,
        -0.0041776816f,
        -0.001253725f,
        0.00021858087f,
        -4.3915065e-06f,
        -3.5233877e-06f,
        3.4327394e-07f,
        2.8102264e-08f
    };

    @SuppressWarnings("MutablePublicArray")
    public static final float[] INVERSE_ERF_TAIL = {
        2.8329768f,
        1.001674f,
        0.0094388705f,
        -0.0076224613f,
        0.0057395077f,
        -0.0036734284f,
        0.0013493432f,
        0.00010095056f,
        -0.00020021426f
    };

    private GaussianSlopes() {}

    /** Smith's G1 for a direction of cotangent {@code a}. It is not the usual rational fit, which errs by 0.35%. */
    public static float masking(float a) {
        return a > 4 ? 1 : 2 * a / (a * (1 + erf(a)) + INV_SQRT_PI * gauss(a));
    }

    public static float sample(float u) {
        return inverseErf(2 * u - 1);
    }

    /** A slope x towards the viewer, with density proportional to (cos - x sin) exp(-x^2). */
    public static float sampleVisible(float cos, float sin, float u) {
        float steepest = Math.min(cos / sin, 4);
        float low = -1;
        float high = erf(steepest);
        float total = cos * (1 + high) + sin * INV_SQRT_PI * gauss(steepest);
        // The running sum is concave in b = erf(x), so Newton's method converges; bisection guards its first step.
        float b = high - (1 + high) * exp((0.5f + 0.5f * cos) * log(1 - u));
        float x = inverseErf(b);
        for (int i = 0; i < MAX_ITERATIONS; i++) {
            float excess = cos * (1 + b) + sin * INV_SQRT_PI * gauss(x) - u * total;
            if (Math.abs(excess) < TOLERANCE * total) {
                break;
            }
            if (excess > 0) {
                high = b;
            } else {
                low = b;
            }
            b -= excess / (cos - x * sin);
            if (!(b > low && b < high)) {
                b = 0.5f * (low + high);
            }
            x = inverseErf(b);
        }
        return x;
    }

    private static float gauss(float x) {
        return exp(-x * x);
    }

    /** For x of 0 or more, to 1.5e-7 (Abramowitz and Stegun 7.1.26). */
    static float erf(float x) {
        float t = 1 / (1 + 0.3275911f * x);
        float series = Floats.polynomial(t, ERF);
        return 1 - t * series * gauss(x < 8 ? x : 8);
    }

    /** To single precision (Giles 2010). */
    static float inverseErf(float y) {
        float x = y > LIMIT ? LIMIT : y < -LIMIT ? -LIMIT : y;
        float w = -log((1 - x) * (1 + x));
        return x
                * (w < 5 ? Floats.polynomial(w - 2.5f, INVERSE_ERF) : Floats.polynomial(sqrt(w) - 3, INVERSE_ERF_TAIL));
    }
}
