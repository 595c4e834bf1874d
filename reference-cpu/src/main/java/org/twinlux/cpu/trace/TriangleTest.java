package org.twinlux.cpu.trace;

import static jdk.incubator.vector.VectorOperators.ASHR;
import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static jdk.incubator.vector.VectorOperators.NE;
import static org.twinlux.cpu.trace.Lanes.FLOATS;
import static org.twinlux.cpu.trace.Lanes.all;
import static org.twinlux.cpu.trace.Lanes.fma;
import static org.twinlux.cpu.trace.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorMask;
import org.twinlux.core.math.Vec3;

/**
 * The watertight test of Woop, Benthin and Wald (2013), on a leaf's triangles at once. Space is sheared so that the ray
 * is the z axis. Two triangles then compute their shared edge's function from the same two products, so that no ray
 * slips between them.
 */
final class TriangleTest {
    private static final int LANES = FLOATS.length();

    /** Rows of the last leaf that was met: the distances, then the three edge functions. */
    private final float[] rows = new float[4 * LANES];

    private final float[] ray = new float[6];
    private int kx;
    private int ky;
    private int kz;
    private float originX;
    private float originY;
    private float originZ;
    private float directionX;
    private float directionY;
    private float directionZ;
    private float shearX;
    private float shearY;

    // A sheared point's distance along the ray is its dot product with these.
    private float alongX;
    private float alongY;
    private float alongZ;

    void aim(Ray aimed) {
        Vec3 direction = aimed.direction.get();
        direction.store(ray, 3);
        aimed.origin.get().store(ray, 0);
        kz = Math.max(key(direction.x(), 0), Math.max(key(direction.y(), 1), key(direction.z(), 2))) & 3;
        kx = (0b00_10_01 >> (2 * kz)) & 3;
        ky = 3 - kx - kz;
        originX = ray[kx];
        originY = ray[ky];
        originZ = ray[kz];
        directionX = ray[3 + kx];
        directionY = ray[3 + ky];
        directionZ = ray[3 + kz];
        float scaleZ = -1 / directionZ;
        shearX = directionX * scaleZ;
        shearY = directionY * scaleZ;
        float scale = 1 / (directionX * directionX + directionY * directionY + directionZ * directionZ);
        alongX = directionX * scale;
        alongY = directionY * scale;
        alongZ = -scaleZ;
    }

    /** A component's magnitude, with its axis in the last bits, to find the largest without a branch. */
    private static int key(float component, int axis) {
        return (Float.floatToRawIntBits(component) & 0x7ffffffc) | axis;
    }

    /** A bit for each of the triangles at {@code at} that the ray meets up to {@code tMax}, but for the skipped one. */
    int meet(int[] leaves, int at, int count, int skipped, float tMax) {
        int x = at + kx * count;
        int y = at + ky * count;
        int z = at + kz * count;
        FloatVector az = load(leaves, z).sub(originZ);
        FloatVector bz = load(leaves, z + 3 * count).sub(originZ);
        FloatVector cz = load(leaves, z + 6 * count).sub(originZ);
        FloatVector ax = fma(az, all(shearX), load(leaves, x).sub(originX));
        FloatVector bx = fma(bz, all(shearX), load(leaves, x + 3 * count).sub(originX));
        FloatVector cx = fma(cz, all(shearX), load(leaves, x + 6 * count).sub(originX));
        FloatVector ay = fma(az, all(shearY), load(leaves, y).sub(originY));
        FloatVector by = fma(bz, all(shearY), load(leaves, y + 3 * count).sub(originY));
        FloatVector cy = fma(cz, all(shearY), load(leaves, y + 6 * count).sub(originY));
        FloatVector u = cx.mul(by).sub(cy.mul(bx));
        FloatVector v = ax.mul(cy).sub(ay.mul(cx));
        FloatVector w = bx.mul(ay).sub(by.mul(ax));
        VectorMask<Float> left = u.compare(GE, 0f).and(v.compare(GE, 0f)).and(w.compare(GE, 0f));
        VectorMask<Float> right = u.compare(LE, 0f).and(v.compare(LE, 0f)).and(w.compare(LE, 0f));
        IntVector ids = IntVector.fromArray(Lanes.INTS, leaves, at + WideBvh.WORD_ROW * count)
                .lanewise(ASHR, 1);
        // Both sides at once means three zeros: a triangle that rounding has shrunk to nothing.
        int inside = (int) (left.xor(right).toLong()
                        & ids.compare(NE, (WideBvh.WORD_MARK >> 1) + skipped).toLong())
                & ((1 << count) - 1);
        if (inside == 0) {
            return 0;
        }
        FloatVector nx = load(leaves, x + WideBvh.NORMAL_ROW * count);
        FloatVector ny = load(leaves, y + WideBvh.NORMAL_ROW * count);
        FloatVector nz = load(leaves, z + WideBvh.NORMAL_ROW * count);
        FloatVector height =
                fma(nx, load(leaves, x).sub(originX), fma(ny, load(leaves, y).sub(originY), nz.mul(az)));
        FloatVector t = Lanes.amid(
                height.div(fma(nx, all(directionX), fma(ny, all(directionY), nz.mul(directionZ)))),
                along(ax, ay, az),
                along(bx, by, bz),
                along(cx, cy, cz));
        t.intoArray(rows, 0);
        u.intoArray(rows, LANES);
        v.intoArray(rows, 2 * LANES);
        w.intoArray(rows, 3 * LANES);
        return inside & (int) t.compare(GT, 0f).and(t.compare(LE, tMax)).toLong();
    }

    private FloatVector along(FloatVector x, FloatVector y, FloatVector z) {
        return fma(x, all(alongX), fma(y, all(alongY), z.mul(alongZ)));
    }

    float distance(int lane) {
        return rows[lane];
    }

    void barycentrics(int lane, Hit hit) {
        float v = rows[2 * LANES + lane];
        float w = rows[3 * LANES + lane];
        float inverse = 1 / (rows[LANES + lane] + v + w);
        hit.local.set(v * inverse, w * inverse, 0);
    }
}
