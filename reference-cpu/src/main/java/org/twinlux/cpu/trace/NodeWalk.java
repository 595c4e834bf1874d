package org.twinlux.cpu.trace;

import static org.twinlux.cpu.trace.Lanes.INTS;
import static org.twinlux.cpu.trace.Lanes.WIDTH;
import static org.twinlux.cpu.trace.Lanes.all;
import static org.twinlux.cpu.trace.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.math.Var3;

/**
 * Yields the leaves whose boxes a ray meets, nearer ones first. Distances are compared as their bits: that orders
 * those which are not negative, and Java's float minimum and maximum cost several instructions each.
 */
final class NodeWalk {
    /** Units in the last place that cover the rounding of a slab test. */
    private static final int SLACK = 8;

    private static final float LARGEST_INVERSE = 1e25f;

    /** Entry distance over link. */
    private final long[] stack = new long[Bvh.MAX_DEPTH * WIDTH];

    private final int[] entries = new int[INTS.length()];
    private final Var3 inverse = new Var3();
    private final Var3 intercept = new Var3();

    /** The rows of the planes that the ray enters by. */
    private int nearX;

    private int nearY;
    private int nearZ;
    private int size;

    void aim(Ray ray) {
        inverse.set(invert(ray.direction.x), invert(ray.direction.y), invert(ray.direction.z));
        intercept.set(ray.origin.get().times(inverse.get()).negated());
        nearX = farSide(inverse.x);
        nearY = farSide(inverse.y) + WIDTH;
        nearZ = farSide(inverse.z) + 2 * WIDTH;
    }

    void start(WideBvh tree) {
        stack[0] = Integer.toUnsignedLong(tree.root());
        size = 1;
    }

    /** The link of the next leaf that begins before {@code tMax}, or {@link WideBvh#NONE}. */
    int next(int[] nodes, float tMax) {
        int limit = Float.floatToRawIntBits(tMax);
        int top = size;
        while (top > 0) {
            long entry = stack[--top];
            if ((int) (entry >> 32) - SLACK > limit) {
                continue;
            }
            int link = (int) entry;
            while (link >= 0) {
                int lanes = meetBoxes(nodes, link, limit);
                if (lanes == 0) {
                    break;
                }
                int links = link + WideBvh.LINK_ROW * WIDTH;
                long nearest = entry(nodes, links, lanes);
                int floor = top;
                for (lanes &= lanes - 1; lanes != 0; lanes &= lanes - 1) {
                    long other = entry(nodes, links, lanes);
                    push(Math.max(nearest, other), floor, top++);
                    nearest = Math.min(nearest, other);
                }
                link = (int) nearest;
            }
            if (link < 0) {
                size = top;
                return link;
            }
        }
        return WideBvh.NONE;
    }

    /** A bit for each child that the ray meets. It leaves their distances in {@link #entries}. */
    private int meetBoxes(int[] nodes, int node, int limit) {
        FloatVector ix = all(inverse.x);
        FloatVector iy = all(inverse.y);
        FloatVector iz = all(inverse.z);
        FloatVector cx = all(intercept.x);
        FloatVector cy = all(intercept.y);
        FloatVector cz = all(intercept.z);
        IntVector enterX = load(nodes, node + nearX).fma(ix, cx).reinterpretAsInts();
        IntVector enterY = load(nodes, node + nearY).fma(iy, cy).reinterpretAsInts();
        IntVector enterZ = load(nodes, node + nearZ).fma(iz, cz).reinterpretAsInts();
        IntVector exitX = load(nodes, node + 3 * WIDTH - nearX).fma(ix, cx).reinterpretAsInts();
        IntVector exitY = load(nodes, node + 5 * WIDTH - nearY).fma(iy, cy).reinterpretAsInts();
        IntVector exitZ = load(nodes, node + 7 * WIDTH - nearZ).fma(iz, cz).reinterpretAsInts();
        IntVector enter = enterX.max(enterY).max(enterZ.max(0));
        IntVector exit = exitX.min(exitY).min(exitZ.min(limit));
        enter.intoArray(entries, 0);
        return (int) exit.add(SLACK).compare(VectorOperators.GT, enter).toLong();
    }

    private long entry(int[] nodes, int links, int lanes) {
        int lane = Integer.numberOfTrailingZeros(lanes);
        return ((long) entries[lane] << 32) | Integer.toUnsignedLong(nodes[links + lane]);
    }

    /** Keeps the stack above {@code floor} sorted, with the nearest on top. */
    private void push(long entry, int floor, int top) {
        int at = top;
        while (at > floor && stack[at - 1] < entry) {
            stack[at] = stack[at - 1];
            at--;
        }
        stack[at] = entry;
    }

    /** Finite, so that no slab gives zero times infinity. */
    private static float invert(float d) {
        return 1 / (d + Math.copySign(1 / LARGEST_INVERSE, d));
    }

    private static int farSide(float inverse) {
        return (Float.floatToRawIntBits(inverse) >> 31) & (3 * WIDTH);
    }
}
