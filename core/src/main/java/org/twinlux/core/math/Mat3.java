package org.twinlux.core.math;

/** A 3x3 matrix, row by row. */
public record Mat3(float xx, float xy, float xz, float yx, float yy, float yz, float zx, float zy, float zz) {
    public Vec3 row(int index) {
        return index == 0 ? new Vec3(xx, xy, xz) : index == 1 ? new Vec3(yx, yy, yz) : new Vec3(zx, zy, zz);
    }

    public Vec3 times(Vec3 v) {
        return new Vec3(new Vec3(xx, xy, xz).dot(v), new Vec3(yx, yy, yz).dot(v), new Vec3(zx, zy, zz).dot(v));
    }

    public Vec3 transposeTimes(Vec3 v) {
        return new Vec3(new Vec3(xx, yx, zx).dot(v), new Vec3(xy, yy, zy).dot(v), new Vec3(xz, yz, zz).dot(v));
    }

    /** The sums of the magnitudes of the terms of {@link #times}, which bound its rounding error. */
    public Vec3 absTimes(Vec3 v) {
        return new Vec3(
                new Vec3(xx, xy, xz).times(v).abs().sum(),
                new Vec3(yx, yy, yz).times(v).abs().sum(),
                new Vec3(zx, zy, zz).times(v).abs().sum());
    }

    public float determinant() {
        return new Vec3(xx, xy, xz).dot(new Vec3(yx, yy, yz).cross(new Vec3(zx, zy, zz)));
    }
}
