package org.twinlux.cpu.trace;

import static org.twinlux.cpu.trace.Lanes.WIDTH;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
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

    static WideBvh ofTriangles(Bvh tree, TriangleTable triangles) {
        // The last row is read a whole vector long.
        int[] leaves = new int[LEAF_ROWS * tree.primitives().length + Lanes.FLOATS.length()];
        return new Collapse(tree, WIDTH, leaves, node -> triangleLeaf(tree, node, triangles, leaves)).run();
    }

    static WideBvh ofPlacements(Bvh tree) {
        return new Collapse(tree, 1, new int[0], node -> tree.primitives()[tree.start(node)]).run();
    }

    private static int triangleLeaf(Bvh tree, int node, TriangleTable triangles, int[] leaves) {
        int start = tree.start(node);
        int[] ids = Arrays.stream(tree.primitives(), start, start + tree.count(node))
                .distinct()
                .toArray();
        for (int lane = 0; lane < ids.length; lane++) {
            int column = LEAF_ROWS * start + lane;
            Vec3 normal = triangles.plane(ids[lane]);
            for (int row = 0; row < WORD_ROW; row++) {
                float coordinate = row < NORMAL_ROW
                        ? triangles.vertices()[triangles.vertex(ids[lane], row / 3) + row % 3]
                        : normal.get(row % 3);
                leaves[column + row * ids.length] = Float.floatToRawIntBits(coordinate);
            }
            leaves[column + WORD_ROW * ids.length] = triangles.leafWord(ids[lane]);
        }
        return (start << COUNT_BITS) | (ids.length - 1);
    }

    private static final class Collapse {
        private final Bvh tree;
        private final int maxLeaf;
        private final int[] leaves;
        private final IntUnaryOperator leafOfNode;
        private int[] nodes = new int[16 * (LINK_ROW + 1) * WIDTH];
        private int size;

        Collapse(Bvh tree, int maxLeaf, int[] leaves, IntUnaryOperator leafOfNode) {
            this.tree = tree;
            this.maxLeaf = maxLeaf;
            this.leaves = leaves;
            this.leafOfNode = leafOfNode;
        }

        WideBvh run() {
            int root = tree.nodes() == 0 ? NONE : link(0);
            return new WideBvh(root, Arrays.copyOf(nodes, size), leaves);
        }

        private int link(int node) {
            if (tree.count(node) <= maxLeaf) {
                return ~leafOfNode.applyAsInt(node);
            }
            int[] children = children(node);
            int offset = size;
            size += (LINK_ROW + 1) * WIDTH;
            if (size > nodes.length) {
                nodes = Arrays.copyOf(nodes, 2 * size);
            }
            for (int lane = 0; lane < WIDTH; lane++) {
                for (int row = 0; row < LINK_ROW; row++) {
                    float empty = row < 3 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
                    float bound = lane < children.length ? tree.boxes()[6 * children[lane] + row] : empty;
                    nodes[offset + row * WIDTH + lane] = Float.floatToRawIntBits(bound);
                }
                int link = lane < children.length ? link(children[lane]) : NONE;
                nodes[offset + LINK_ROW * WIDTH + lane] = link;
            }
            return offset;
        }

        /** Opens whichever descendant saves the most area, until the lanes are full. */
        private int[] children(int node) {
            int[] children = new int[WIDTH];
            children[0] = node;
            int count = 1;
            while (count < WIDTH) {
                int best = 0;
                for (int i = 1; i < count; i++) {
                    best = gain(children[i]) > gain(children[best]) ? i : best;
                }
                if (gain(children[best]) < 0) {
                    break;
                }
                children[count++] = tree.second(children[best]);
                children[best] = tree.first(children[best]);
            }
            return Arrays.copyOf(children, count);
        }

        private float gain(int node) {
            if (tree.count(node) > maxLeaf) {
                return tree.area(node);
            }
            return tree.isLeaf(node)
                    ? -1
                    : tree.area(node) - tree.area(tree.first(node)) - tree.area(tree.second(node));
        }
    }
}
