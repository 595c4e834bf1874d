package org.twinlux.cpu.trace;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;
import static jdk.incubator.vector.VectorOperators.LE;
import static org.twinlux.cpu.trace.Lanes.FLOATS;
import static org.twinlux.cpu.trace.Lanes.all;
import static org.twinlux.cpu.trace.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorMask;

/**
 * The watertight test of Woop, Benthin and Wald (2013), on a leaf's triangles at once. Space is sheared so that the ray
 * is the z axis. Two triangles then compute their shared edge's function from the same two products, so that no ray
 * slips between them.
 */
final class TriangleTest {
    private final float[] origin = new float[3];
    private final float[] direction = new float[3];
    private final float[] distances = new float[FLOATS.length()];
    private final float[] seconds = new float[FLOATS.length()];
    private final float[] thirds = new float[FLOATS.length()];
    private int kx;
    private int ky;
    private int kz;
    private float originX;
    private float originY;
    private float originZ;
    private float shearX;
    private float shearY;

    void aim(Ray ray) {
        ray.origin.get().store(origin, 0);
        ray.direction.get().store(direction, 0);
        kz = Math.max(axisKey(0), Math.max(axisKey(1), axisKey(2))) & 3;
        kx = (0b00_10_01 >> (2 * kz)) & 3;
        ky = 3 - kx - kz;
        originX = origin[kx];
        originY = origin[ky];
        originZ = origin[kz];
        float scaleZ = 1 / direction[kz];
        shearX = -direction[kx] * scaleZ;
        shearY = -direction[ky] * scaleZ;
    }

    /** The direction's magnitude on an axis, with the axis in its last bits, to find the largest without a branch. */
    private int axisKey(int axis) {
        return (Float.floatToRawIntBits(direction[axis]) & 0x7ffffffc) | axis;
    }

    /** A bit for each of the triangles at {@code at} that the ray meets up to {@code tMax}. */
    int meet(int[] leaves, int at, int count, float tMax) {
        int x = at + kx * count;
        int y = at + ky * count;
        int z = at + kz * count;
        FloatVector az = load(leaves, z).sub(originZ);
        FloatVector bz = load(leaves, z + 3 * count).sub(originZ);
        FloatVector cz = load(leaves, z + 6 * count).sub(originZ);
        FloatVector ax = az.fma(all(shearX), load(leaves, x).sub(originX));
        FloatVector bx = bz.fma(all(shearX), load(leaves, x + 3 * count).sub(originX));
        FloatVector cx = cz.fma(all(shearX), load(leaves, x + 6 * count).sub(originX));
        FloatVector ay = az.fma(all(shearY), load(leaves, y).sub(originY));
        FloatVector by = bz.fma(all(shearY), load(leaves, y + 3 * count).sub(originY));
        FloatVector cy = cz.fma(all(shearY), load(leaves, y + 6 * count).sub(originY));
        FloatVector u = cx.mul(by).sub(cy.mul(bx));
        FloatVector v = ax.mul(cy).sub(ay.mul(cx));
        FloatVector w = bx.mul(ay).sub(by.mul(ax));
        VectorMask<Float> left = u.compare(GE, 0f).and(v.compare(GE, 0f)).and(w.compare(GE, 0f));
        VectorMask<Float> right = u.compare(LE, 0f).and(v.compare(LE, 0f)).and(w.compare(LE, 0f));
        int inside = (int) left.or(right).toLong() & ((1 << count) - 1);
        if (inside == 0) {
            return 0;
        }
        FloatVector inverse = all(1).div(u.add(v).add(w));
        FloatVector nx = load(leaves, x + WideBvh.NORMAL_ROW * count);
        FloatVector ny = load(leaves, y + WideBvh.NORMAL_ROW * count);
        FloatVector nz = load(leaves, z + WideBvh.NORMAL_ROW * count);
        FloatVector height =
                nx.fma(load(leaves, x).sub(originX), ny.fma(load(leaves, y).sub(originY), nz.mul(az)));
        FloatVector t = height.div(nx.fma(all(direction[kx]), ny.fma(all(direction[ky]), nz.mul(direction[kz]))));
        t.intoArray(distances, 0);
        v.mul(inverse).intoArray(seconds, 0);
        w.mul(inverse).intoArray(thirds, 0);
        return inside & (int) t.compare(GT, 0f).and(t.compare(LE, tMax)).toLong();
    }

    float distance(int lane) {
        return distances[lane];
    }

    void barycentrics(int lane, Hit hit) {
        hit.local.set(seconds[lane], thirds[lane], 0);
    }
}
