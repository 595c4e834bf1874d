package org.twinlux.core.bvh;

import org.twinlux.core.bvh.Bins.Grid;

/**
 * Grows bins by the slices of triangles that cross them. It only serves to choose a plane, so it may round as it likes.
 * Here w is the grid's axis, u and v are the others, and a, b and c are a triangle's corners in the order of w.
 */
final class Slicer {
    private final Triangles triangles;
    private final float[] vertices;
    private final Grid grid;
    private final float[] bins;
    private final int u;
    private final int v;
    private final int w;
    private int a;
    private int b;
    private int c;

    /** The extent of the latest section. */
    private float lowU;

    private float highU;
    private float lowV;
    private float highV;

    Slicer(Triangles triangles, Grid grid, float[] bins) {
        this.triangles = triangles;
        this.grid = grid;
        this.bins = bins;
        vertices = triangles.vertices();
        w = grid.axis();
        u = (w + 1) % 3;
        v = (w + 2) % 3;
    }

    /** Adds the part of a triangle in a box that reaches from the bin {@code first} to {@code last}. */
    void slice(int triangle, float[] boxes, int box, int first, int last) {
        sortCorners(triangle);
        float from = Boxes.low(boxes, box, w);
        float end = Boxes.high(boxes, box, w);
        section(from);
        for (int bin = first; bin <= last; bin++) {
            float to = bin == last ? end : clamp(grid.plane(bin + 1), from, end);
            float u0 = lowU;
            float u1 = highU;
            float v0 = lowV;
            float v1 = highV;
            if (vertices[b + w] >= from && vertices[b + w] <= to) {
                u0 = Math.min(u0, vertices[b + u]);
                u1 = Math.max(u1, vertices[b + u]);
                v0 = Math.min(v0, vertices[b + v]);
                v1 = Math.max(v1, vertices[b + v]);
            }
            section(to);
            stretch(bin, u, Math.min(u0, lowU), Math.max(u1, highU), boxes, box);
            stretch(bin, v, Math.min(v0, lowV), Math.max(v1, highV), boxes, box);
            Boxes.stretch(bins, bin, w, from, to);
            from = to;
        }
    }

    private void stretch(int bin, int axis, float low, float high, float[] boxes, int box) {
        Boxes.stretch(
                bins,
                bin,
                axis,
                Math.max(low, Boxes.low(boxes, box, axis)),
                Math.min(high, Boxes.high(boxes, box, axis)));
    }

    private void sortCorners(int triangle) {
        int p = triangles.vertex(triangle, 0);
        int q = triangles.vertex(triangle, 1);
        int r = triangles.vertex(triangle, 2);
        int lower = vertices[p + w] <= vertices[q + w] ? p : q;
        int upper = p + q - lower;
        a = vertices[r + w] < vertices[lower + w] ? r : lower;
        c = vertices[r + w] > vertices[upper + w] ? r : upper;
        b = lower - a + upper - c + r;
    }

    /** A section runs from the edge ac to ab or bc. */
    private void section(float plane) {
        boolean early = plane < vertices[b + w];
        int p = early ? a : b;
        int q = early ? b : c;
        float s = share(a, c, plane);
        float t = share(p, q, plane);
        float longU = along(a + u, c + u, s);
        float longV = along(a + v, c + v, s);
        float shortU = along(p + u, q + u, t);
        float shortV = along(p + v, q + v, t);
        lowU = Math.min(longU, shortU);
        highU = Math.max(longU, shortU);
        lowV = Math.min(longV, shortV);
        highV = Math.max(longV, shortV);
    }

    private float share(int from, int to, float plane) {
        float length = vertices[to + w] - vertices[from + w];
        return length > 0 ? (plane - vertices[from + w]) / length : 0;
    }

    private float along(int from, int to, float share) {
        return vertices[from] + share * (vertices[to] - vertices[from]);
    }

    private static float clamp(float x, float low, float high) {
        return x < low ? low : x > high ? high : x;
    }
}
