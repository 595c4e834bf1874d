package org.twinlux.core.math;

/** An invertible map from local to world coordinates, in single precision. */
public record Affine(Mat3 linear, Mat3 inverse, Vec3 origin) {
    public Vec3 pointToWorld(Vec3 p) {
        return linear.times(p).plus(origin);
    }

    /** Subtracts first, which is exact near the origin. */
    public Vec3 pointToLocal(Vec3 p) {
        return inverse.times(p.minus(origin));
    }

    public Vec3 vectorToWorld(Vec3 v) {
        return linear.times(v);
    }

    public Vec3 vectorToLocal(Vec3 v) {
        return inverse.times(v);
    }

    /** Not normalised: a local step along the normal is a world step of 1 over this length. */
    public Vec3 normalToWorld(Vec3 n) {
        return inverse.transposeTimes(n);
    }
}
