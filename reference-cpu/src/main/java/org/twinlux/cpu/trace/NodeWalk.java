package org.twinlux.cpu.trace;

import static org.twinlux.cpu.trace.Lanes.INTS;
import static org.twinlux.cpu.trace.Lanes.WIDTH;
import static org.twinlux.cpu.trace.Lanes.all;
import static org.twinlux.cpu.trace.Lanes.fma;
import static org.twinlux.cpu.trace.Lanes.load;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.twinlux.core.bvh.Bvh;

/**
 * Yields the leaves whose boxes a ray meets, nearer ones first. Distances are compared as their bits: that orders
 * those which are not negative, and Java's float minimum and maximum cost several instructions each.
 */
final class NodeWalk {
    /** Units in the last place that cover the rounding of a slab test. */
    static final int SLACK = 8;

    static final float LARGEST_INVERSE = 1e25f;

    /** Entry distance over link. */
    private final long[] stack = new long[Bvh.MAX_DEPTH * WIDTH];

    private final int[] entries = new int[INTS.length()];
    private float inverseX;
    private float inverseY;
    private float inverseZ;
    private float interceptX;
    private float interceptY;
    private float interceptZ;

    /** The rows of the planes that the ray enters by. */
    private int nearX;

    private int nearY;
    private int nearZ;
    private int size;

    void aim(Ray ray) {
        inverseX = invert(ray.direction.x);
        inverseY = invert(ray.direction.y);
        inverseZ = invert(ray.direction.z);
        interceptX = -ray.origin.x * inverseX;
        interceptY = -ray.origin.y * inverseY;
        interceptZ = -ray.origin.z * inverseZ;
        nearX = farSide(inverseX);
        nearY = farSide(inverseY) + WIDTH;
        nearZ = farSide(inverseZ) + 2 * WIDTH;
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

    /** As {@link #next}, but in no order, for a ray that ends at the first surface it meets. */
    int any(int[] nodes, float tMax) {
        int limit = Float.floatToRawIntBits(tMax);
        int top = size;
        while (top > 0) {
            int link = (int) stack[--top];
            if (link < 0) {
                size = top;
                return link;
            }
            int links = link + WideBvh.LINK_ROW * WIDTH;
            for (int lanes = meetBoxes(nodes, link, limit); lanes != 0; lanes &= lanes - 1) {
                stack[top++] = nodes[links + Integer.numberOfTrailingZeros(lanes)];
            }
        }
        return WideBvh.NONE;
    }

    /** A bit for each child that the ray meets. It leaves their distances in {@link #entries}. */
    private int meetBoxes(int[] nodes, int node, int limit) {
        FloatVector ix = all(inverseX);
        FloatVector iy = all(inverseY);
        FloatVector iz = all(inverseZ);
        FloatVector cx = all(interceptX);
        FloatVector cy = all(interceptY);
        FloatVector cz = all(interceptZ);
        IntVector enterX = fma(load(nodes, node + nearX), ix, cx).reinterpretAsInts();
        IntVector enterY = fma(load(nodes, node + nearY), iy, cy).reinterpretAsInts();
        IntVector enterZ = fma(load(nodes, node + nearZ), iz, cz).reinterpretAsInts();
        IntVector exitX = fma(load(nodes, node + 3 * WIDTH - nearX), ix, cx).reinterpretAsInts();
        IntVector exitY = fma(load(nodes, node + 5 * WIDTH - nearY), iy, cy).reinterpretAsInts();
        IntVector exitZ = fma(load(nodes, node + 7 * WIDTH - nearZ), iz, cz).reinterpretAsInts();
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
