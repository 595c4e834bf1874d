package org.twinlux.cpu.trace;

import org.twinlux.core.compile.Placement;
import org.twinlux.core.math.Affine;
import org.twinlux.core.scene.Quadric;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;

/** The distances of {@link Quadrics#meet} for spheres, on rows of rays. */
final class WideSpheres {
    private WideSpheres() {}

    static boolean isSphere(Placement placement) {
        return placement instanceof Placement.Exact exact && exact.quadric() == Quadric.SPHERE;
    }

    /** Sets a condition wherever the sphere is met no farther than the lane's hit. It clears the scratch rows. */
    static void mark(Rows rows, Affine frame, RayRows rays, Row met) {
        rows.clear();
        Row3 o = rays.origin.minus(rows.all(frame.origin())).transformed(frame.inverse());
        Row3 d = rays.direction.transformed(frame.inverse());
        Row a = d.lengthSquared();
        Row closestT = o.dot(d).times(-1).over(a);
        Row depth = o.plus(closestT, d).lengthSquared().from(1);
        Row largerT = closestT.plus(depth.over(a).sqrt().times(closestT.sign()));
        Row smallerT = o.lengthSquared().plus(-1).over(a.times(largerT));
        // A ray that misses has NaN for both.
        Row zero = rows.all(0);
        met.set(met.plus(rays.t.ifBelow(smallerT, zero, smallerT.where(smallerT)))
                .plus(rays.t.ifBelow(largerT, zero, largerT.where(largerT))));
    }
}
