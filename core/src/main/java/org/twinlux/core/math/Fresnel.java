package org.twinlux.core.math;

import static org.twinlux.core.math.Floats.safeSqrt;
import static org.twinlux.core.math.Floats.sqrt;
import static org.twinlux.core.math.Floats.square;

/** Unpolarised reflectance. The cosine is not negative, and {@code eta} is the far index over the near one. */
public final class Fresnel {
    private Fresnel() {}

    public static float dielectric(float cos, float eta) {
        float cosT = cosTransmitted(cos, eta);
        if (cosT == 0) {
            return 1;
        }
        float perpendicular = (cos - eta * cosT) / (cos + eta * cosT);
        float parallel = (cosT - eta * cos) / (cosT + eta * cos);
        return 0.5f * (square(perpendicular) + square(parallel));
    }

    /** Zero under total internal reflection. */
    public static float cosTransmitted(float cos, float eta) {
        return safeSqrt(eta * eta - 1 + cos * cos) / eta;
    }

    /** The direction that {@code w} refracts into through a facet {@code m} on its side. */
    public static Vec3 refract(Vec3 w, Vec3 m, float eta) {
        float cos = w.dot(m);
        return w.times(-1 / eta).plus(cos / eta - cosTransmitted(cos, eta), m);
    }

    public static Vec3 conductor(float cos, Vec3 eta, Vec3 k) {
        return new Vec3(conductor(cos, eta.x(), k.x()), conductor(cos, eta.y(), k.y()), conductor(cos, eta.z(), k.z()));
    }

    private static float conductor(float cos, float eta, float k) {
        float cos2 = cos * cos;
        float sin2 = 1 - cos2;
        // (a + i b)^2 = (eta + i k)^2 - sin^2
        float real = eta * eta - k * k - sin2;
        float modulus = sqrt(real * real + 4 * square(eta * k));
        float twoACos = 2 * cos * safeSqrt(0.5f * (modulus + real));
        float perpendicular = (modulus + cos2 - twoACos) / (modulus + cos2 + twoACos);
        float shared = modulus * cos2 + sin2 * sin2;
        return 0.5f * perpendicular * (1 + (shared - twoACos * sin2) / (shared + twoACos * sin2 + Float.MIN_NORMAL));
    }
}
