package org.twinlux.core.bvh;

/**
 * A binary tree whose root is node 0; an empty tree has no nodes. Spatial splits may put a primitive in several leaves.
 * Boxes are padded, so that a ray which a watertight triangle test accepts also meets the triangle's box.
 *
 * @param boxes six floats a node: the low corner, then the high one
 * @param links three ints a node: its second child (the first follows it), or 0 in a leaf; then the range of
 *     {@code primitives} under it
 */
public record Bvh(float[] boxes, int[] links, int[] primitives) {
    /** No leaf lies deeper, which bounds traversal stacks. */
    public static final int MAX_DEPTH = 62;

    /** No leaf holds more. */
    public static final int MAX_LEAF = 4;

    public int nodes() {
        return links.length / 3;
    }

    public boolean isLeaf(int node) {
        return links[3 * node] == 0;
    }

    public int first(int node) {
        return node + 1;
    }

    public int second(int node) {
        return links[3 * node];
    }

    /** Where the primitives under a node begin. */
    public int start(int node) {
        return links[3 * node + 1];
    }

    public int count(int node) {
        return links[3 * node + 2] - links[3 * node + 1];
    }

    public float area(int node) {
        return Boxes.halfArea(boxes, node);
    }

    /** The number of edges from the root to the deepest leaf. */
    public int depth() {
        return nodes() == 0 ? 0 : depth(0);
    }

    private int depth(int node) {
        return isLeaf(node) ? 0 : 1 + Math.max(depth(first(node)), depth(second(node)));
    }
}
