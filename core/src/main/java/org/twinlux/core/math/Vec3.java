package org.twinlux.core.math;

/** A point, a direction or a linear Rec. 709 colour. */
public record Vec3(float x, float y, float z) {
    public static final Vec3 ZERO = all(0);
    public static final Vec3 ONE = all(1);

    /** Of the luminance. */
    public static final float RED_SHARE = 0.212671f;

    public static final float BLUE_SHARE = 0.072169f;

    public static Vec3 all(float value) {
        return new Vec3(value, value, value);
    }

    public static Vec3 of(double x, double y, double z) {
        return new Vec3((float) x, (float) y, (float) z);
    }

    public static Vec3 load(float[] array, int offset) {
        return new Vec3(array[offset], array[offset + 1], array[offset + 2]);
    }

    public void store(float[] array, int offset) {
        array[offset] = x;
        array[offset + 1] = y;
        array[offset + 2] = z;
    }

    public float get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public Vec3 plus(Vec3 v) {
        return new Vec3(x + v.x, y + v.y, z + v.z);
    }

    /** This plus {@code s} times {@code v}. */
    public Vec3 plus(float s, Vec3 v) {
        return new Vec3(Floats.fma(s, v.x, x), Floats.fma(s, v.y, y), Floats.fma(s, v.z, z));
    }

    public Vec3 minus(Vec3 v) {
        return new Vec3(x - v.x, y - v.y, z - v.z);
    }

    public Vec3 times(float s) {
        return new Vec3(x * s, y * s, z * s);
    }

    public Vec3 times(Vec3 v) {
        return new Vec3(x * v.x, y * v.y, z * v.z);
    }

    public Vec3 over(Vec3 v) {
        return new Vec3(x / v.x, y / v.y, z / v.z);
    }

    public Vec3 negated() {
        return new Vec3(-x, -y, -z);
    }

    public Vec3 abs() {
        return new Vec3(Math.abs(x), Math.abs(y), Math.abs(z));
    }

    public Vec3 mix(Vec3 v, float t) {
        return plus(t, v.minus(this));
    }

    public float dot(Vec3 v) {
        return Floats.fma(x, v.x, Floats.fma(y, v.y, z * v.z));
    }

    public Vec3 cross(Vec3 v) {
        return new Vec3(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    public float lengthSquared() {
        return dot(this);
    }

    public float length() {
        return Floats.sqrt(dot(this));
    }

    public Vec3 normalized() {
        return times(1 / length());
    }

    /** The part of this vector that is perpendicular to the unit vector {@code n}. */
    public Vec3 reject(Vec3 n) {
        return plus(-dot(n), n);
    }

    /** The mirror image of this direction about the unit vector {@code m}; both point away from the surface. */
    public Vec3 reflect(Vec3 m) {
        return negated().plus(2 * dot(m), m);
    }

    /** The product of a lower triangular matrix and this. {@code below} holds its entries yx, zx and zy. */
    public Vec3 lowerTriangular(Vec3 diagonal, Vec3 below) {
        return times(diagonal).plus(new Vec3(0, below.x * x, below.y * x + below.z * y));
    }

    /**
     * The face of a cube that this direction meets: twice its axis, plus 1 if negative. Walls are often turned by just
     * 45 degrees, so the cube is a little uneven.
     */
    public int face() {
        Vec3 a = abs().times(new Vec3(1.01f, 1.02f, 1));
        int axis = a.x >= a.y && a.x >= a.z ? 0 : a.y >= a.z ? 1 : 2;
        return 2 * axis + (get(axis) < 0 ? 1 : 0);
    }

    public float max() {
        return Math.max(x, Math.max(y, z));
    }

    public Vec3 max(Vec3 v) {
        return new Vec3(Math.max(x, v.x), Math.max(y, v.y), Math.max(z, v.z));
    }

    public Vec3 min(Vec3 v) {
        return new Vec3(Math.min(x, v.x), Math.min(y, v.y), Math.min(z, v.z));
    }

    public float min() {
        return Math.min(x, Math.min(y, z));
    }

    public float sum() {
        return x + y + z;
    }

    /** Written so that a grey gives exactly its value. */
    public float luminance() {
        return y + RED_SHARE * (x - y) + BLUE_SHARE * (z - y);
    }

    public boolean isFinite() {
        return Float.isFinite(x) && Float.isFinite(y) && Float.isFinite(z);
    }
}
