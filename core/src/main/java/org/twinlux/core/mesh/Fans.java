package org.twinlux.core.mesh;

import org.twinlux.core.InputException;

/** Cuts polygons into fans of triangles around their first corners, and recuts those whose fans fold over. */
final class Fans {
    private final Words indices = new Words();

    /** For each polygon of more than three corners, where its fan starts and how many it has. */
    private final Words polygons = new Words();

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
        if (corners > 3) {
            polygons.add(indices.size() - 3 * (corners - 2));
            polygons.add(corners);
        }
        corners = 0;
    }

    int triangles() {
        return indices.size() / 3;
    }

    int[] indices(float[] positions) {
        int[] all = indices.toInts();
        Ears ears = new Ears(positions, all);
        for (int i = 0; i < polygons.size(); i += 2) {
            ears.recutIfConcave(polygons.get(i), polygons.get(i + 1));
        }
        return all;
    }
}
