package org.twinlux.core.math;

/** A variable orthonormal basis, whose local z is the normal. It may be left-handed. */
public final class Frame {
    /** Walls have n.z = 0 give or take rounding, so the basis changes branch a little away from there. */
    public static final float SEAM = -0x1p-10f;

    public final Var3 s = new Var3();
    public final Var3 t = new Var3();
    public final Var3 n = new Var3();

    /** Some basis around a unit normal (Duff et al. 2017). */
    public void set(Vec3 normal) {
        float sign = Floats.sign(normal.z() - SEAM);
        float a = -1 / (sign + normal.z());
        float b = normal.x() * normal.y() * a;
        s.set(1 + sign * normal.x() * normal.x() * a, sign * b, -sign * normal.x());
        t.set(b, sign + normal.y() * normal.y() * a, -normal.y());
        n.set(normal);
    }

    /** The basis around a unit normal whose x is nearest to {@code tangent}. */
    public void set(Vec3 normal, Vec3 tangent) {
        Vec3 along = tangent.reject(normal);
        if (along.lengthSquared() > 1e-10f * tangent.lengthSquared() + Float.MIN_NORMAL) {
            s.set(along.normalized());
            t.set(normal.cross(s.get()));
            n.set(normal);
        } else {
            set(normal);
        }
    }

    public Vec3 toLocal(Vec3 v) {
        return new Vec3(v.dot(s.get()), v.dot(t.get()), v.dot(n.get()));
    }

    public Vec3 toWorld(Vec3 v) {
        return s.get().times(v.x()).plus(v.y(), t.get()).plus(v.z(), n.get());
    }
}
