package org.twinlux.cpu.trace;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;

/** Rays against unit quadrics, in the quadric's own frame. */
public final class Quadrics {
    private Quadrics() {}

    /** Whether the ray meets the quadric nearer than {@code hit}, which it then updates. */
    public static boolean meet(Quadric quadric, Ray ray, int placement, Hit hit) {
        Vec3 o = ray.origin.get();
        Vec3 d = ray.direction.get();
        if (quadric == Quadric.DISK) {
            float t = -o.z() / d.z();
            Vec3 p = o.plus(t, d);
            return p.x() * p.x() + p.y() * p.y() <= 1 && offer(t, p.x(), p.y(), 0, placement, hit);
        }
        // The discriminant comes from the point of closest approach, which keeps its digits far from the shape.
        Vec3 round = new Vec3(1, 1, quadric == Quadric.SPHERE ? 1 : 0);
        float a = d.times(round).dot(d);
        float closestT = -o.times(round).dot(d) / a;
        Vec3 closest = o.plus(closestT, d);
        float depth = 1 - closest.times(round).dot(closest);
        if (!(depth >= 0)) {
            return false;
        }
        float halfChord = Math.copySign(Floats.sqrt(depth / a), closestT);
        float largerT = closestT + halfChord;
        float smallerT = (o.times(round).dot(o) - 1) / (a * largerT);
        Vec3 p = closest.plus(-halfChord, d);
        Vec3 q = closest.plus(halfChord, d);
        return (spans(quadric, p.z()) && offer(smallerT, p.x(), p.y(), p.z(), placement, hit))
                || (spans(quadric, q.z()) && offer(largerT, q.x(), q.y(), q.z(), placement, hit));
    }

    private static boolean spans(Quadric quadric, float z) {
        return quadric == Quadric.SPHERE || (z >= 0 && z <= 1);
    }

    private static boolean offer(float t, float x, float y, float z, int placement, Hit hit) {
        boolean nearer = hit.offer(t, placement, -1);
        if (nearer) {
            hit.local.set(x, y, z);
        }
        return nearer;
    }
}
