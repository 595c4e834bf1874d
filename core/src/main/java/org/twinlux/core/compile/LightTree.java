package org.twinlux.core.compile;

import java.util.List;
import org.twinlux.core.compile.LightLeaves.Leaf;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;

/**
 * A binary tree of lights, down which a pick goes by each child's estimated contribution. Node 0 is the root, and a
 * node's children are adjacent, the first with an odd number. Every frame of a scene has the same links.
 *
 * @param nodes {@link #NODE_STRIDE} floats each, none if there is no light; the last fields are whole numbers
 * @param leaves first, for each light, where its entries begin; then those: the node of each of its runs
 * @param runLength how many consecutive triangles of a mesh share a leaf
 */
public record LightTree(float[] nodes, int[] leaves, int runLength) {
    public static final int NODE_STRIDE = 20;

    /** Of the box. */
    public static final int NODE_CENTER = 0;

    public static final int NODE_RANGE = 3;
    public static final int NODE_HALF = 4;

    /** In W/sr; for distant lights, irradiance. */
    public static final int NODE_INTENSITY = 7;

    public static final int NODE_CENTROID = 8;

    /** About the centroid; negative for distant lights. */
    public static final int NODE_VARIANCE = 11;

    public static final int NODE_AXIS = 12;
    public static final int NODE_COS_SPREAD = 15;
    public static final int NODE_COS_FALLOFF = 16;

    /** The first child, or the complement of a leaf's light. */
    public static final int NODE_LINK = 17;

    public static final int NODE_PARENT = 18;
    public static final int NODE_RUN = 19;

    /** Bounds the nodes from the leaves up, in linear time. */
    static LightTree fitted(int[] links, List<Leaf> leaves, int lights, int runLength) {
        float[] nodes = new float[NODE_STRIDE * links.length];
        int[] table = new int[lights + leaves.size()];
        LightBounds[] bounds = new LightBounds[links.length];
        for (int node = links.length - 1; node >= 0; node--) {
            int link = links[node];
            int at = NODE_STRIDE * node;
            if (link < 0) {
                Leaf leaf = leaves.get(~link);
                bounds[node] = leaf.bounds();
                nodes[at + NODE_LINK] = ~leaf.light();
                nodes[at + NODE_RUN] = leaf.run();
                table[leaf.light()] = lights + ~link - leaf.run();
                table[lights + ~link] = node;
            } else {
                bounds[node] = bounds[link].union(bounds[link + 1]);
                nodes[at + NODE_LINK] = link;
                nodes[NODE_STRIDE * link + NODE_PARENT] = node;
                nodes[NODE_STRIDE * (link + 1) + NODE_PARENT] = node;
            }
            store(bounds[node], nodes, at);
        }
        return new LightTree(nodes, table, runLength);
    }

    private static void store(LightBounds bounds, float[] nodes, int at) {
        Vec3 center = bounds.center();
        Vec3 half = bounds.high().minus(center);
        center.store(nodes, at + NODE_CENTER);
        half.plus(4 * Floats.EPSILON, half.plus(center.abs())).store(nodes, at + NODE_HALF);
        bounds.centroid().store(nodes, at + NODE_CENTROID);
        bounds.cone().axis().store(nodes, at + NODE_AXIS);
        nodes[at + NODE_RANGE] = bounds.range();
        nodes[at + NODE_INTENSITY] = (float) bounds.intensity();
        nodes[at + NODE_VARIANCE] = bounds.variance();
        nodes[at + NODE_COS_SPREAD] = (float) StrictMath.cos(bounds.cone().spread());
        nodes[at + NODE_COS_FALLOFF] = (float) StrictMath.cos(bounds.cone().falloff());
    }
}
