package org.twinlux.core.optics;

import static org.twinlux.core.math.Floats.exp;
import static org.twinlux.core.math.Floats.log;
import static org.twinlux.core.math.Floats.sqrt;

/** The slopes of a Beckmann surface of unit roughness, whose density along any axis is exp(-x^2) / sqrt(pi). */
public final class GaussianSlopes {
    private static final float INV_SQRT_PI = 0.5641896f;
    private static final float LIMIT = 1 - 0x1p-22f;
    private static final int MAX_ITERATIONS = 12;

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
            if (Math.abs(excess) < 1e-5f * total) {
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
        float series = 0.2548296f + t * (-0.28449672f + t * (1.4214138f + t * (-1.4531521f + t * 1.0614054f)));
        return 1 - t * series * gauss(x < 8 ? x : 8);
    }

    /** To single precision (Giles 2010). */
    static float inverseErf(float y) {
        float x = y > LIMIT ? LIMIT : y < -LIMIT ? -LIMIT : y;
        float w = -log((1 - x) * (1 + x));
        if (w < 5) {
            w -= 2.5f;
            float tail = -4.3915065e-06f + w * (-3.5233877e-06f + w * (3.4327394e-07f + w * 2.8102264e-08f));
            float middle = -0.0041776816f + w * (-0.001253725f + w * (0.00021858087f + w * tail));
            return x * (1.5014094f + w * (0.24664073f + w * middle));
        }
        w = sqrt(w) - 3;
        float tail = -0.0036734284f + w * (0.0013493432f + w * (0.00010095056f + w * -0.00020021426f));
        float middle = 0.0094388705f + w * (-0.0076224613f + w * (0.0057395077f + w * tail));
        return x * (2.8329768f + w * (1.001674f + w * middle));
    }
}
