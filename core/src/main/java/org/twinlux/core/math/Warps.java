package org.twinlux.core.math;

import static org.twinlux.core.math.Floats.ROUNDER;
import static org.twinlux.core.math.Floats.sqrt;

/** Maps from uniform numbers in [0, 1) to other domains. */
public final class Warps {
    private Warps() {}

    /** The point at {@code turns} round the circle of this radius, at height z. */
    public static Vec3 circle(float turns, float radius, float z) {
        return new Vec3(radius * sinTurns(turns + 0.25f), radius * sinTurns(turns), z);
    }

    /** Density 1 / pi on the unit disk in z = 0. */
    public static Vec3 disk(float u, float v) {
        return circle(v, sqrt(u), 0);
    }

    /** Density cos(theta) / pi. */
    public static Vec3 cosineHemisphere(float u, float v) {
        return circle(v, sqrt(u), sqrt(1 - u));
    }

    /** Density 1 / (4 pi). */
    public static Vec3 sphere(float u, float v) {
        return circle(v, 2 * sqrt(u * (1 - u)), 1 - 2 * u);
    }

    /** A point of [0, 1] whose density runs linearly from {@code a} to {@code b}. */
    public static float linear(float u, float a, float b) {
        float denominator = a + sqrt(Floats.mix(a * a, b * b, u));
        return denominator > 0 ? Math.min(u * (a + b) / denominator, Floats.ALMOST_ONE) : u;
    }

    /** sin(2 pi x) to 2e-7, by its Taylor series on a quarter turn. It has no branch, unlike {@link Math#sin}. */
    public static float sinTurns(float x) {
        float reduced = x - ((x + ROUNDER) - ROUNDER);
        float a = 2 * Floats.PI * (0.25f - Math.abs(Math.abs(reduced) - 0.25f));
        float a2 = a * a;
        float series = Floats.fma(a2, -1 / 39916800f, 1 / 362880f);
        series = Floats.fma(a2, series, -1 / 5040f);
        series = Floats.fma(a2, series, 1 / 120f);
        series = Floats.fma(a2, series, -1 / 6f);
        return Floats.sign(reduced) * Floats.fma(a * a2, series, a);
    }
}
