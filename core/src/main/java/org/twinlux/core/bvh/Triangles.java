package org.twinlux.core.bvh;

import org.twinlux.core.math.Floats;

/**
 * The builder's view of indexed triangles.
 *
 * @param vertices each begins with its position
 * @param corners each triangle begins with its three vertex numbers
 */
public record Triangles(float[] vertices, int vertexStride, int[] corners, int triangleStride) {
    /** Where a corner's vertex begins in {@link #vertices}. */
    public int vertex(int triangle, int corner) {
        return vertexStride * corners[triangleStride * triangle + corner];
    }

    void addBounds(int triangle, float[] boxes, int box) {
        for (int corner = 0; corner < 3; corner++) {
            int at = vertex(triangle, corner);
            Boxes.add(boxes, box, vertices[at], vertices[at + 1], vertices[at + 2]);
        }
    }

    /** How far the rounding of a cut, or of a ray test, can move the triangle because of its size. */
    float slack(int triangle) {
        float longest = 0;
        for (int axis = 0; axis < 3; axis++) {
            float origin = vertices[vertex(triangle, 0) + axis];
            longest = Math.max(longest, Math.abs(vertices[vertex(triangle, 1) + axis] - origin));
            longest = Math.max(longest, Math.abs(vertices[vertex(triangle, 2) + axis] - origin));
        }
        return 6 * Floats.EPSILON * longest;
    }

    /** Cuts the part of a triangle in box 2 of {@code parts} at a plane, into box 0 below and box 1 above. */
    void cut(int triangle, int axis, float plane, float[] parts) {
        Boxes.clear(parts, 0);
        Boxes.clear(parts, 1);
        int a = vertex(triangle, 2);
        for (int corner = 0; corner < 3; corner++) {
            int b = vertex(triangle, corner);
            float from = vertices[a + axis];
            float to = vertices[b + axis];
            if (from <= plane) {
                Boxes.add(parts, 0, vertices[a], vertices[a + 1], vertices[a + 2]);
            }
            if (from >= plane) {
                Boxes.add(parts, 1, vertices[a], vertices[a + 1], vertices[a + 2]);
            }
            if ((from < plane && to > plane) || (from > plane && to < plane)) {
                double t = ((double) plane - from) / ((double) to - from);
                float x = between(a, b, t);
                float y = between(a + 1, b + 1, t);
                float z = between(a + 2, b + 2, t);
                Boxes.add(parts, 0, x, y, z);
                Boxes.add(parts, 1, x, y, z);
            }
            a = b;
        }
        Boxes.clip(parts, 0, parts, 2);
        Boxes.clip(parts, 1, parts, 2);
    }

    private float between(int a, int b, double t) {
        return (float) (vertices[a] + t * ((double) vertices[b] - vertices[a]));
    }
}
