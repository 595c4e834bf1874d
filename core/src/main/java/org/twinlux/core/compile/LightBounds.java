package org.twinlux.core.compile;

import static java.lang.Math.PI;

import org.twinlux.core.math.Vec3;

/**
 * Where some lights are and which way they shine (Conty Estevez and Kulla 2018). The box, the cone and the range are
 * bounds; the rest only estimates.
 *
 * @param centroid weighted by flux
 * @param variance the mean squared distance from the centroid; negative for distant lights, which have no place
 * @param flux for distant lights, the irradiance of a surface that faces them
 * @param range from the box, beyond which they give no light
 */
record LightBounds(Vec3 low, Vec3 high, Vec3 centroid, float variance, double flux, Cone cone, float range) {
    /**
     * Angles are in radians.
     *
     * @param spread every normal, or a beam's every direction, lies within this of the axis
     * @param falloff light leaves within this of those: a right angle for a surface, and 0 for a beam
     */
    record Cone(Vec3 axis, double spread, double falloff) {
        static final Cone ALL = new Cone(new Vec3(0, 0, 1), PI, PI / 2);

        /** Covers the rounding of a turned axis, and of a cosine near 1. */
        static final double MARGIN = 1e-3;

        static Cone surface(Vec3 normal) {
            return new Cone(normal.normalized(), 0, PI / 2);
        }

        Cone union(Cone other) {
            if (other.spread > spread) {
                return other.union(this);
            }
            double widestFalloff = Math.max(falloff, other.falloff);
            double between =
                    spread >= PI ? 0 : StrictMath.atan2(axis.cross(other.axis).length(), axis.dot(other.axis));
            if (Math.min(between + other.spread, PI) <= spread) {
                return new Cone(axis, spread, widestFalloff);
            }
            if (between < MARGIN) {
                return new Cone(axis, Math.min(between + other.spread, PI), widestFalloff);
            }
            double joint = (spread + between + other.spread) / 2;
            if (joint + MARGIN >= PI || between + MARGIN >= PI) {
                return ALL;
            }
            Vec3 across = other.axis.reject(axis).normalized();
            Vec3 turned = axis.times((float) StrictMath.cos(joint - spread))
                    .plus((float) StrictMath.sin(joint - spread), across);
            return new Cone(turned.normalized(), joint + MARGIN, widestFalloff);
        }

        /** The integral over the sphere of the cosine to the nearest normal: pi for a plane, 4 pi for a point. */
        double measure() {
            if (spread >= PI) {
                return 4 * PI;
            }
            double end = Math.min(spread + falloff, PI);
            double cos = StrictMath.cos(spread);
            double fringe = 2 * (end - spread) * StrictMath.sin(spread) - StrictMath.cos(spread - 2 * end) + cos;
            return 2 * PI * (1 - cos) + PI / 2 * fringe;
        }
    }

    static LightBounds of(Vec3 center, Vec3 half, double flux, Cone cone, float range) {
        return new LightBounds(
                center.minus(half), center.plus(half), center, half.lengthSquared() / 3, flux, cone, range);
    }

    static LightBounds distant(double irradiance, Cone from) {
        return new LightBounds(Vec3.ZERO, Vec3.ZERO, Vec3.ZERO, -1, irradiance, from, Float.POSITIVE_INFINITY);
    }

    boolean isDistant() {
        return variance < 0;
    }

    /** Flux over the solid angle that it leaves in. */
    double intensity() {
        return isDistant() ? flux : flux / cone.measure();
    }

    Vec3 center() {
        return low.mix(high, 0.5f);
    }

    /** The chance that a cluster is entered grows with its flux, its size and its cone. */
    double cost() {
        return flux * high.minus(low).lengthSquared() * cone.measure();
    }

    LightBounds union(LightBounds other) {
        if (isDistant() || other.isDistant()) {
            return distant(flux + other.flux, Cone.ALL);
        }
        float share = flux + other.flux > 0 ? (float) (other.flux / (flux + other.flux)) : 0.5f;
        float apart = other.centroid.minus(centroid).lengthSquared();
        return new LightBounds(
                new Vec3(
                        Math.min(low.x(), other.low.x()),
                        Math.min(low.y(), other.low.y()),
                        Math.min(low.z(), other.low.z())),
                new Vec3(
                        Math.max(high.x(), other.high.x()),
                        Math.max(high.y(), other.high.y()),
                        Math.max(high.z(), other.high.z())),
                centroid.mix(other.centroid, share),
                (1 - share) * (variance + share * apart) + share * other.variance,
                flux + other.flux,
                cone.union(other.cone),
                Math.max(range, other.range));
    }
}
