package org.twinlux.cpu.trace;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.NE;
import static org.twinlux.cpu.trace.Lanes.FLOATS;
import static org.twinlux.cpu.trace.Lanes.all;
import static org.twinlux.cpu.trace.Lanes.at;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.twinlux.cpu.rows.Row3;

/** {@link TriangleTest} turned about: one triangle against a ray in each lane of a vector, with the same rounding. */
final class PacketTest {
    static final int TRIANGLE_STRIDE = 12;
    private static final int SIZE = FLOATS.length();

    /** Rows of {@link #packet}. The origin and the direction have their axes in the ray's own order. */
    private static final int AXIS = 0;

    private static final int ORIGIN = SIZE;
    private static final int DIRECTION = 4 * SIZE;
    private static final int SHEAR = 7 * SIZE;
    private static final int ALONG = 9 * SIZE;
    private static final int SKIPPED = 12 * SIZE;

    /** Of the nearest hit so far: its distance, its marked ID and its edge functions. */
    static final int DISTANCE = 13 * SIZE;

    private static final int ID = 14 * SIZE;
    private static final int EDGES = 15 * SIZE;

    final float[] packet = new float[18 * SIZE];

    /** Of each triangle in world space: its corners and its normal. */
    private final float[] triangles;

    PacketTest(float[] triangles) {
        this.triangles = triangles;
    }

    /** Takes up a vector of rays. With {@code inclusive}, a hit at the very end of a ray counts. */
    void aim(RayRows rays, int first, boolean inclusive) {
        FloatVector x = at(rays.direction.x.lanes, first);
        FloatVector y = at(rays.direction.y.lanes, first);
        FloatVector z = at(rays.direction.z.lanes, first);
        IntVector axis = key(x, 0).max(key(y, 1)).max(key(z, 2)).and(3);
        // As a float from 1 up, since masks of floats select among floats.
        axis.add(Float.floatToRawIntBits(1)).reinterpretAsFloats().intoArray(packet, AXIS);
        rotate(rays.origin, first, ORIGIN);
        rotate(rays.direction, first, DIRECTION);
        FloatVector dx = at(packet, DIRECTION);
        FloatVector dy = at(packet, DIRECTION + SIZE);
        FloatVector dz = at(packet, DIRECTION + 2 * SIZE);
        FloatVector scaleZ = all(-1).div(dz);
        dx.mul(scaleZ).intoArray(packet, SHEAR);
        dy.mul(scaleZ).intoArray(packet, SHEAR + SIZE);
        FloatVector scale = all(1).div(dx.mul(dx).add(dy.mul(dy)).add(dz.mul(dz)));
        dx.mul(scale).intoArray(packet, ALONG);
        dy.mul(scale).intoArray(packet, ALONG + SIZE);
        scaleZ.neg().intoArray(packet, ALONG + 2 * SIZE);
        IntVector.fromArray(Lanes.INTS, rays.fromTriangle, first)
                .add(WideBvh.WORD_MARK)
                .reinterpretAsFloats()
                .intoArray(packet, SKIPPED);
        at(rays.tMax.lanes, first).intoArray(packet, DISTANCE);
        all(inclusive ? Float.POSITIVE_INFINITY : 0).intoArray(packet, ID);
    }

    private void rotate(Row3 from, int first, int to) {
        VectorMask<Float> alongX = at(packet, AXIS).eq(1);
        VectorMask<Float> alongY = at(packet, AXIS).eq(Math.nextUp(1f));
        FloatVector x = at(from.x.lanes, first);
        FloatVector y = at(from.y.lanes, first);
        FloatVector z = at(from.z.lanes, first);
        x.blend(y, alongX).blend(z, alongY).intoArray(packet, to);
        y.blend(z, alongX).blend(x, alongY).intoArray(packet, to + SIZE);
        z.blend(x, alongX).blend(y, alongY).intoArray(packet, to + 2 * SIZE);
    }

    /** Offers the rays a range of a list of triangles. */
    void meet(int[] list, int start, int end) {
        VectorMask<Float> alongX = at(packet, AXIS).eq(1);
        VectorMask<Float> alongY = at(packet, AXIS).eq(Math.nextUp(1f));
        FloatVector originX = at(packet, ORIGIN);
        FloatVector originY = at(packet, ORIGIN + SIZE);
        FloatVector originZ = at(packet, ORIGIN + 2 * SIZE);
        FloatVector shearX = at(packet, SHEAR);
        FloatVector shearY = at(packet, SHEAR + SIZE);
        FloatVector nearest = at(packet, DISTANCE);
        FloatVector nearestId = at(packet, ID);
        FloatVector nearestU = at(packet, EDGES);
        FloatVector nearestV = at(packet, EDGES + SIZE);
        FloatVector nearestW = at(packet, EDGES + 2 * SIZE);
        for (int i = start; i < end; i++) {
            int a = TRIANGLE_STRIDE * list[i];
            FloatVector firstX = pick(a, 0, alongX, alongY).sub(originX);
            FloatVector firstY = pick(a, 1, alongX, alongY).sub(originY);
            FloatVector az = pick(a, 2, alongX, alongY).sub(originZ);
            FloatVector bz = pick(a + 3, 2, alongX, alongY).sub(originZ);
            FloatVector cz = pick(a + 6, 2, alongX, alongY).sub(originZ);
            FloatVector ax = az.fma(shearX, firstX);
            FloatVector ay = az.fma(shearY, firstY);
            FloatVector bx = bz.fma(shearX, pick(a + 3, 0, alongX, alongY).sub(originX));
            FloatVector by = bz.fma(shearY, pick(a + 3, 1, alongX, alongY).sub(originY));
            FloatVector cx = cz.fma(shearX, pick(a + 6, 0, alongX, alongY).sub(originX));
            FloatVector cy = cz.fma(shearY, pick(a + 6, 1, alongX, alongY).sub(originY));
            FloatVector u = cx.mul(by).sub(cy.mul(bx));
            FloatVector v = ax.mul(cy).sub(ay.mul(cx));
            FloatVector w = bx.mul(ay).sub(by.mul(ax));
            VectorMask<Float> left = u.compare(GE, 0f).and(v.compare(GE, 0f)).and(w.compare(GE, 0f));
            VectorMask<Float> inside =
                    left.xor(u.compare(LE, 0f).and(v.compare(LE, 0f)).and(w.compare(LE, 0f)));
            if (inside.anyTrue()) {
                FloatVector nx = pick(a + 9, 0, alongX, alongY);
                FloatVector ny = pick(a + 9, 1, alongX, alongY);
                FloatVector nz = pick(a + 9, 2, alongX, alongY);
                FloatVector slope = nx.fma(
                        at(packet, DIRECTION),
                        ny.fma(at(packet, DIRECTION + SIZE), nz.mul(at(packet, DIRECTION + 2 * SIZE))));
                FloatVector t = Lanes.amid(
                        nx.fma(firstX, ny.fma(firstY, nz.mul(az))).div(slope),
                        along(ax, ay, az),
                        along(bx, by, bz),
                        along(cx, cy, cz));
                FloatVector id = all(Float.intBitsToFloat(WideBvh.WORD_MARK + list[i]));
                VectorMask<Float> nearer = t.lt(nearest).or(t.eq(nearest).and(id.lt(nearestId)));
                VectorMask<Float> taken = inside.and(nearer).and(all(0).lt(t)).and(id.compare(NE, at(packet, SKIPPED)));
                nearest = nearest.blend(t, taken);
                nearestId = nearestId.blend(id, taken);
                nearestU = nearestU.blend(u, taken);
                nearestV = nearestV.blend(v, taken);
                nearestW = nearestW.blend(w, taken);
            }
        }
        nearest.intoArray(packet, DISTANCE);
        nearestId.intoArray(packet, ID);
        nearestU.intoArray(packet, EDGES);
        nearestV.intoArray(packet, EDGES + SIZE);
        nearestW.intoArray(packet, EDGES + 2 * SIZE);
    }

    /** Writes the packet's hits, with no placement. */
    void report(RayRows rays, int first) {
        at(packet, DISTANCE).intoArray(rays.t.lanes, first);
        FloatVector v = at(packet, EDGES + SIZE);
        FloatVector w = at(packet, EDGES + 2 * SIZE);
        FloatVector inverse = all(1).div(at(packet, EDGES).add(v).add(w));
        v.mul(inverse).intoArray(rays.local.x.lanes, first);
        w.mul(inverse).intoArray(rays.local.y.lanes, first);
        FloatVector id = at(packet, ID);
        id.blend(0, id.eq(Float.POSITIVE_INFINITY))
                .reinterpretAsInts()
                .sub(WideBvh.WORD_MARK)
                .max(-1)
                .intoArray(rays.triangle, first);
        IntVector.broadcast(Lanes.INTS, -1).intoArray(rays.placement, first);
    }

    /** A vector's component on the ray's own first, second or third axis. */
    private FloatVector pick(int vector, int axis, VectorMask<Float> alongX, VectorMask<Float> alongY) {
        return all(triangles[vector + axis])
                .blend(all(triangles[vector + (axis + 1) % 3]), alongX)
                .blend(all(triangles[vector + (axis + 2) % 3]), alongY);
    }

    private FloatVector along(FloatVector x, FloatVector y, FloatVector z) {
        return x.fma(at(packet, ALONG), y.fma(at(packet, ALONG + SIZE), z.mul(at(packet, ALONG + 2 * SIZE))));
    }

    private static IntVector key(FloatVector component, int axis) {
        return component.reinterpretAsInts().and(0x7ffffffc).or(axis);
    }
}
