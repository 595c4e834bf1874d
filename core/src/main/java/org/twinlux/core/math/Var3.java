package org.twinlux.core.math;

/** A variable that holds a {@link Vec3} by value, so that scratch objects can carry one without allocating. */
public final class Var3 {
    public float x;
    public float y;
    public float z;

    public Vec3 get() {
        return new Vec3(x, y, z);
    }

    public void set(Vec3 v) {
        set(v.x(), v.y(), v.z());
    }

    public void set(float x, float y, float z) {
        this.x = x;
        this.y = y;
        this.z = z;
    }

    public void fill(float value) {
        set(value, value, value);
    }

    public void add(Vec3 v) {
        set(get().plus(v));
    }

    public void scale(float s) {
        set(get().times(s));
    }

    public void scale(Vec3 v) {
        set(get().times(v));
    }

    @Override
    public String toString() {
        return get().toString();
    }
}
