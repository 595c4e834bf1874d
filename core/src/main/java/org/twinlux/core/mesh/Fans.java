package org.twinlux.core.mesh;

import org.twinlux.core.InputException;

/** Cuts polygons into fans of triangles around their first corners. */
final class Fans {
    private final Words indices = new Words();
    private int corners;
    private int first;
    private int previous;

    void addCorner(int vertex) {
        if (corners == 0) {
            first = vertex;
        } else if (corners >= 2) {
            indices.add(first);
            indices.add(previous);
            indices.add(vertex);
        }
        previous = vertex;
        corners++;
    }

    void endPolygon() {
        if (corners < 3) {
            throw new InputException("a face needs three corners or more, but this one has " + corners);
        }
        corners = 0;
    }

    int[] indices() {
        return indices.toInts();
    }
}
