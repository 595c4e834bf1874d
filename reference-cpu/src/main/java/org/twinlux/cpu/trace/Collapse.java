package org.twinlux.cpu.trace;

import static org.twinlux.cpu.trace.Lanes.WIDTH;

import java.util.Arrays;
import java.util.function.IntUnaryOperator;
import org.twinlux.core.bvh.Bvh;

/**
 * Chooses which nodes of a binary tree become wide nodes and leaves, at the least cost by the surface area heuristic
 * (Ylitie, Karras and Laine 2017), and lays the nodes out. Each costs the same however many of its lanes are used.
 */
final class Collapse {
    /** The cost of testing a leaf, in tests of a node. */
    private static final float LEAF_COST = 1;

    private static final int NODE_WORDS = (WideBvh.LINK_ROW + 1) * WIDTH;

    private final Bvh tree;
    private final int maxLeaf;

    /** For each node and each number of lanes from 1 that it may take: how many go to its first child, or 0 for none. */
    private final byte[] shares;

    /** For the two children at each depth: the least cost in so many lanes, from 1. */
    private final float[][] costs = new float[2 * Bvh.MAX_DEPTH + 4][WIDTH + 1];

    private int[] nodes = new int[16 * NODE_WORDS];
    private int size;

    Collapse(Bvh tree, int maxLeaf) {
        this.tree = tree;
        this.maxLeaf = maxLeaf;
        shares = new byte[WIDTH * tree.nodes()];
    }

    /** {@code leafOfNode} numbers each node that becomes a leaf. */
    WideBvh run(int[] leaves, IntUnaryOperator leafOfNode) {
        if (tree.nodes() == 0) {
            return new WideBvh(WideBvh.NONE, new int[0], leaves);
        }
        plan(0, 0, costs[0]);
        int root = link(0, leafOfNode);
        return new WideBvh(root, Arrays.copyOf(nodes, size), leaves);
    }

    private void plan(int node, int depth, float[] least) {
        float area = tree.area(node);
        if (tree.isLeaf(node)) {
            Arrays.fill(least, LEAF_COST * area);
            return;
        }
        float[] first = costs[2 * depth + 2];
        float[] second = costs[2 * depth + 3];
        plan(tree.first(node), depth + 1, first);
        plan(tree.second(node), depth + 1, second);
        for (int lanes = 2; lanes <= WIDTH; lanes++) {
            int best = 1;
            for (int share = 2; share < lanes; share++) {
                best = first[share] + second[lanes - share] < first[best] + second[lanes - best] ? share : best;
            }
            least[lanes] = first[best] + second[lanes - best];
            shares[WIDTH * node + lanes - 1] = (byte) best;
        }
        // A single lane cannot be shared, so its entry keeps the share of the wide node that it would hold.
        shares[WIDTH * node] = shares[WIDTH * node + WIDTH - 1];
        least[1] = isLeaf(node) ? LEAF_COST * area : area + least[WIDTH];
        for (int lanes = 2; lanes <= WIDTH; lanes++) {
            if (least[1] <= least[lanes]) {
                least[lanes] = least[1];
                shares[WIDTH * node + lanes - 1] = 0;
            }
        }
    }

    private boolean isLeaf(int node) {
        return tree.count(node) <= maxLeaf;
    }

    private int link(int node, IntUnaryOperator leafOfNode) {
        if (isLeaf(node)) {
            return ~leafOfNode.applyAsInt(node);
        }
        int[] children = new int[WIDTH];
        int count = open(node, WIDTH, shares[WIDTH * node], children, 0);
        int offset = size;
        size += NODE_WORDS;
        if (size > nodes.length) {
            nodes = Arrays.copyOf(nodes, 2 * size);
        }
        for (int lane = 0; lane < WIDTH; lane++) {
            for (int row = 0; row < WideBvh.LINK_ROW; row++) {
                float empty = row < 3 ? Float.POSITIVE_INFINITY : Float.NEGATIVE_INFINITY;
                float bound = lane < count ? tree.boxes()[6 * children[lane] + row] : empty;
                nodes[offset + row * WIDTH + lane] = Float.floatToRawIntBits(bound);
            }
            int link = lane < count ? link(children[lane], leafOfNode) : WideBvh.NONE;
            nodes[offset + WideBvh.LINK_ROW * WIDTH + lane] = link;
        }
        return offset;
    }

    /** Appends the descendants that fill so many lanes to the {@code count} children, and returns their new count. */
    private int open(int node, int lanes, int share, int[] children, int count) {
        return place(tree.second(node), lanes - share, children, place(tree.first(node), share, children, count));
    }

    private int place(int node, int lanes, int[] children, int count) {
        int share = lanes == 1 ? 0 : shares[WIDTH * node + lanes - 1];
        if (share > 0) {
            return open(node, lanes, share, children, count);
        }
        children[count] = node;
        return count + 1;
    }
}
