package org.twinlux.core.testing;

import java.util.random.RandomGenerator;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Transform;

/** A vector or a colour in double precision, so that expected values owe nothing to the twins' arithmetic. */
public record D3(double x, double y, double z) {
    public static final D3 ZERO = all(0);
    public static final D3 UP = new D3(0, 0, 1);

    public static D3 all(double value) {
        return new D3(value, value, value);
    }

    public static D3 of(Vec3 v) {
        return new D3(v.x(), v.y(), v.z());
    }

    public static D3 of(Vector3dc v) {
        return new D3(v.x(), v.y(), v.z());
    }

    public static D3 load(float[] values, int at) {
        return new D3(values[at], values[at + 1], values[at + 2]);
    }

    /** Angles are in radians. */
    public static D3 polar(double theta, double phi) {
        return new D3(Math.sin(theta) * Math.cos(phi), Math.sin(theta) * Math.sin(phi), Math.cos(theta));
    }

    public static D3 onSphere(RandomGenerator random) {
        return new D3(random.nextGaussian(), random.nextGaussian(), random.nextGaussian()).unit();
    }

    public Vec3 rounded() {
        return Vec3.of(x, y, z);
    }

    public Vector3d joml() {
        return new Vector3d(x, y, z);
    }

    public D3 under(Transform map) {
        return of(map.matrix().transformPosition(joml()));
    }

    public D3 directionUnder(Transform map) {
        return of(map.matrix().transformDirection(joml()));
    }

    public double get(int axis) {
        return axis == 0 ? x : axis == 1 ? y : z;
    }

    public D3 plus(D3 v) {
        return new D3(x + v.x, y + v.y, z + v.z);
    }

    public D3 minus(D3 v) {
        return new D3(x - v.x, y - v.y, z - v.z);
    }

    public D3 times(double s) {
        return new D3(x * s, y * s, z * s);
    }

    public D3 times(D3 v) {
        return new D3(x * v.x, y * v.y, z * v.z);
    }

    public double dot(D3 v) {
        return x * v.x + y * v.y + z * v.z;
    }

    public D3 cross(D3 v) {
        return new D3(y * v.z - z * v.y, z * v.x - x * v.z, x * v.y - y * v.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public D3 unit() {
        return times(1 / length());
    }

    /** Some unit vector at a right angle to this one. */
    public D3 across() {
        return cross(Math.abs(x) < 0.6 * length() ? new D3(1, 0, 0) : new D3(0, 1, 0))
                .unit();
    }
}
