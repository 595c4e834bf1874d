package org.twinlux.core.atlas;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Ranks the vertices of a region by nested dissection: those that two halves share come after both halves. This keeps a
 * Cholesky factor sparse; EJML has no such ordering of its own. Halves follow the edges, whatever the faces' shapes.
 */
final class Dissection {
    private static final int UNDIVIDED = 16;

    /** By vertex. */
    final int[] ranks;

    private final int[] vertices;
    private final int[] neighbours;
    private final int[] order;
    private final boolean[] waiting;
    private final boolean[] deferred;

    /** By vertex: the middle of the last range in whose first half it lay. */
    private final int[] stamps;

    private int ranked;

    /** Three vertices and three neighbours for each face, counted within the region; a missing neighbour is negative. */
    Dissection(int[] vertices, int[] neighbours, int vertexCount) {
        this.vertices = vertices;
        this.neighbours = neighbours;
        order = IntStream.range(0, vertices.length / 3).toArray();
        waiting = new boolean[order.length];
        deferred = new boolean[vertexCount];
        stamps = new int[vertexCount];
        ranks = new int[vertexCount];
        dissect(0, order.length);
    }

    private void dissect(int from, int to) {
        boolean divided = to - from > UNDIVIDED;
        int middle = divided ? (from + to) / 2 : from;
        if (divided) {
            spread(from, to);
            spread(from, to);
        }
        for (int i = 3 * from; i < 3 * middle; i++) {
            stamps[vertex(i)] = middle;
        }
        int[] last = new int[3 * (to - middle)];
        int count = 0;
        for (int i = 3 * middle; i < 3 * to; i++) {
            if (!deferred[vertex(i)] && (!divided || stamps[vertex(i)] == middle)) {
                deferred[vertex(i)] = true;
                last[count++] = vertex(i);
            }
        }
        if (divided) {
            dissect(from, middle);
            dissect(middle, to);
        }
        for (int i = 0; i < count; i++) {
            ranks[last[i]] = ranked++;
        }
    }

    private int vertex(int corner) {
        return vertices[3 * order[corner / 3] + corner % 3];
    }

    /** Orders a range breadth first from its last face, which the second time is one at its rim. */
    private void spread(int from, int to) {
        int[] faces = Arrays.copyOfRange(order, from, to);
        for (int face : faces) {
            waiting[face] = true;
        }
        int end = from;
        for (int seed = faces.length - 1, next = 3 * from; end < to; ) {
            int face = next < 3 * end ? neighbours[3 * order[next / 3] + next++ % 3] : faces[seed--];
            if (face >= 0 && waiting[face]) {
                waiting[face] = false;
                order[end++] = face;
            }
        }
    }
}
