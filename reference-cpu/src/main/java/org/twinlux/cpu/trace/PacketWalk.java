package org.twinlux.cpu.trace;

import static org.twinlux.cpu.trace.Lanes.FLOATS;
import static org.twinlux.cpu.trace.Lanes.all;
import static org.twinlux.cpu.trace.Lanes.at;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.IntVector;
import jdk.incubator.vector.VectorOperators;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.rows.Row;

/** Takes a vector of rays through a binary tree together: into each box that any of them meets. */
final class PacketWalk {
    private static final int SIZE = FLOATS.length();

    /** Rows of the rays' inverse directions, then of their intercepts. */
    private final float[] slabs = new float[6 * SIZE];

    private final int[] stack = new int[Bvh.MAX_DEPTH + 2];
    private final Var3 heading = new Var3();
    private final PacketTest test;

    PacketWalk(PacketTest test) {
        this.test = test;
    }

    void aim(RayRows rays, int first) {
        aim(rays.origin.x, rays.direction.x, first, 0);
        aim(rays.origin.y, rays.direction.y, first, SIZE);
        aim(rays.origin.z, rays.direction.z, first, 2 * SIZE);
        heading.set(rays.direction.get(first));
    }

    private void aim(Row origin, Row direction, int first, int row) {
        FloatVector d = at(direction.lanes, first);
        FloatVector tiny = d.reinterpretAsInts()
                .and(Integer.MIN_VALUE)
                .or(Float.floatToRawIntBits(1 / NodeWalk.LARGEST_INVERSE))
                .reinterpretAsFloats();
        FloatVector inverse = all(1).div(d.add(tiny));
        inverse.intoArray(slabs, row);
        at(origin.lanes, first).neg().mul(inverse).intoArray(slabs, 3 * SIZE + row);
    }

    /** Returns a bit for each ray that reaches a leaf. If the leaves hold triangles, those are offered to the rays. */
    int walk(Bvh tree, boolean ofTriangles) {
        int reached = 0;
        stack[0] = 0;
        for (int top = tree.nodes() > 0 ? 1 : 0; top > 0; ) {
            int node = stack[--top];
            int lanes = meetBox(tree.boxes(), 6 * node);
            if (lanes != 0 && tree.isLeaf(node)) {
                reached |= lanes;
                if (ofTriangles) {
                    test.meet(tree.primitives(), tree.start(node), tree.start(node) + tree.count(node));
                }
            } else if (lanes != 0) {
                boolean inOrder = depthOf(tree, tree.first(node)) < depthOf(tree, tree.second(node));
                stack[top++] = inOrder ? tree.second(node) : tree.first(node);
                stack[top++] = inOrder ? tree.first(node) : tree.second(node);
            }
        }
        return reached;
    }

    private float depthOf(Bvh tree, int node) {
        return Vec3.load(tree.boxes(), 6 * node)
                .plus(Vec3.load(tree.boxes(), 6 * node + 3))
                .dot(heading.get());
    }

    /** Distances are compared as their bits, as in {@link NodeWalk}. */
    private int meetBox(float[] boxes, int box) {
        IntVector enter = plane(boxes[box], boxes[box + 3], 0)
                .max(plane(boxes[box + 1], boxes[box + 4], SIZE))
                .max(plane(boxes[box + 2], boxes[box + 5], 2 * SIZE).max(0));
        IntVector exit = plane(boxes[box + 3], boxes[box], 0)
                .min(plane(boxes[box + 4], boxes[box + 1], SIZE))
                .min(plane(boxes[box + 5], boxes[box + 2], 2 * SIZE));
        IntVector limit = at(test.packet, PacketTest.DISTANCE).reinterpretAsInts();
        return (int) exit.min(limit)
                .add(NodeWalk.SLACK)
                .compare(VectorOperators.GT, enter)
                .toLong();
    }

    /** The distance to one plane for the rays that ascend an axis, and to another for those that descend it. */
    private IntVector plane(float ascending, float descending, int row) {
        FloatVector inverse = at(slabs, row);
        return all(ascending)
                .blend(all(descending), inverse.lt(0))
                .fma(inverse, at(slabs, 3 * SIZE + row))
                .reinterpretAsInts();
    }
}
