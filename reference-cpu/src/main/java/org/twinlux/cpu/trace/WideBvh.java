package org.twinlux.cpu.trace;

import static org.twinlux.cpu.trace.Lanes.WIDTH;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;

/**
 * A binary tree collapsed to one child, or one triangle, for each vector lane.
 *
 * <p>A link of 0 or more is the offset of a node. A negative one is the complement of a leaf: of a placement's number,
 * or of the offset of some triangles, in units of {@link #LEAF_ROWS}, shifted over their count less one.
 *
 * @param nodes rows of one word a lane: low x, y, z, high x, y, z, links
 * @param leaves rows of one word a triangle: x, y, z of each corner and of the normal, then {@link TriangleTable#leafWord}
 */
record WideBvh(int root, int[] nodes, int[] leaves) {
    static final int NONE = Integer.MIN_VALUE;
    static final int LINK_ROW = 6;
    static final int NORMAL_ROW = 9;
    static final int WORD_ROW = 12;
    static final int LEAF_ROWS = 13;
    static final int COUNT_BITS = 4;

    /** Spare lanes read words as floats. Without this bit those are subnormal, which halves the speed of Intel's cores. */
    static final int WORD_MARK = 1 << 30;

    static WideBvh ofTriangles(Bvh tree, TriangleTable triangles) {
        // The last row is read a whole vector long.
        int[] leaves = new int[LEAF_ROWS * tree.primitives().length + Lanes.FLOATS.length()];
        IntStream.Builder chosen = IntStream.builder();
        WideBvh wide = new Collapse(tree, WIDTH).run(leaves, node -> {
            chosen.add(node);
            return (tree.start(node) << COUNT_BITS) | (distinct(tree, node).length - 1);
        });
        chosen.build().parallel().forEach(node -> fillLeaf(tree, node, triangles, leaves));
        return wide;
    }

    static WideBvh ofPlacements(Bvh tree) {
        return new Collapse(tree, 1).run(new int[0], node -> tree.primitives()[tree.start(node)]);
    }

    /** Both pieces of a triangle that was cut may lie under the node. */
    private static int[] distinct(Bvh tree, int node) {
        int[] ids = new int[tree.count(node)];
        int count = 0;
        for (int i = 0; i < ids.length; i++) {
            ids[count] = tree.primitives()[tree.start(node) + i];
            int first = 0;
            while (ids[first] != ids[count]) {
                first++;
            }
            count += first == count ? 1 : 0;
        }
        return count == ids.length ? ids : Arrays.copyOf(ids, count);
    }

    private static void fillLeaf(Bvh tree, int node, TriangleTable triangles, int[] leaves) {
        int[] ids = distinct(tree, node);
        for (int lane = 0; lane < ids.length; lane++) {
            int column = LEAF_ROWS * tree.start(node) + lane;
            for (int corner = 0; corner < 3; corner++) {
                Vec3 position = Vec3.load(triangles.vertices(), triangles.vertex(ids[lane], corner));
                store(position, leaves, column + 3 * corner * ids.length, ids.length);
            }
            store(triangles.plane(ids[lane]), leaves, column + NORMAL_ROW * ids.length, ids.length);
            leaves[column + WORD_ROW * ids.length] = WORD_MARK | triangles.leafWord(ids[lane]);
        }
    }

    private static void store(Vec3 value, int[] leaves, int at, int stride) {
        leaves[at] = Float.floatToRawIntBits(value.x());
        leaves[at + stride] = Float.floatToRawIntBits(value.y());
        leaves[at + 2 * stride] = Float.floatToRawIntBits(value.z());
    }
}
