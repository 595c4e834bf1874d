package org.twinlux.cpu.splat;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;

/**
 * The sums of a square of weights over ever larger blocks, for hierarchical warping (Clarberg et al. 2005). The root is
 * node 1, and the children of node n are 4n to 4n + 3: top left, top right, bottom left, bottom right. So texels come in
 * Morton order.
 */
final class Pyramid {
    private final int texels;
    private final float[] nodes;

    /** The number of texels is a power of 4. */
    Pyramid(int texels) {
        this.texels = texels;
        nodes = new float[2 * texels];
    }

    void set(int texel, float weight) {
        nodes[texels + texel] = weight;
    }

    void sum() {
        for (int level = texels / 4; level > 0; level /= 4) {
            for (int n = level; n < 2 * level; n++) {
                nodes[n] = (nodes[4 * n] + nodes[4 * n + 2]) + (nodes[4 * n + 1] + nodes[4 * n + 3]);
            }
        }
    }

    boolean isEmpty() {
        return nodes[1] == 0;
    }

    float probability(int texel) {
        return nodes[texels + texel] / nodes[1];
    }

    /** Pushes x and y of a point of the unit square down to a texel, and leaves them as a point within that. */
    int warp(Var3 point) {
        int node = 1;
        while (node < texels) {
            node *= 4;
            float left = nodes[node] + nodes[node + 2];
            float right = nodes[node + 1] + nodes[node + 3];
            boolean goesRight = takesSecond(point.x, left, right);
            point.x = rescale(point.x, left, right, goesRight);
            node += goesRight ? 1 : 0;
            boolean goesDown = takesSecond(point.y, nodes[node], nodes[node + 2]);
            point.y = rescale(point.y, nodes[node], nodes[node + 2], goesDown);
            node += goesDown ? 2 : 0;
        }
        return node - texels;
    }

    /** The column of a texel; that of half its number is its row. */
    static int column(int texel) {
        return Integer.compress(texel, 0x55555555);
    }

    private static boolean takesSecond(float u, float first, float second) {
        return second > 0 && u * (first + second) >= first;
    }

    private static float rescale(float u, float first, float second, boolean tookSecond) {
        float scaled = u * (first + second);
        return Math.min(tookSecond ? (scaled - first) / second : scaled / first, Floats.ALMOST_ONE);
    }
}
