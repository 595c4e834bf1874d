package org.twinlux.core.atlas;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.scene.Quadric;

/**
 * Triangles that lie flat in the unit square, and touch all four of its edges.
 *
 * @param triangles their primitive IDs; -1 for those that stand in for a quadric
 * @param points nine floats a triangle: its corners in the frame of its tree or quadric
 * @param uvs six floats a triangle
 */
record Patch(
        int[] triangles,
        float[] points,
        float[] uvs,
        @Nullable Quadric quadric,
        int face) {
    /** The lengths in the world of the unit square's edges, and the share of that square which is covered. */
    record Size(double width, double height, double fill) {
        double area() {
            return width * height * fill;
        }
    }

    int count() {
        return triangles.length;
    }

    Vector3d point(int index, int corner) {
        int at = 9 * index + 3 * corner;
        return new Vector3d(points[at], points[at + 1], points[at + 2]);
    }

    Vector3d point(int index, double second, double third) {
        return point(index, 0)
                .mul(1 - second - third)
                .fma(second, point(index, 1))
                .fma(third, point(index, 2));
    }

    /** Twice the area long, towards the side from which the corners run counter-clockwise. */
    Vector3d cross(int index) {
        Vector3dc a = point(index, 0);
        return point(index, 1).sub(a).cross(point(index, 2).sub(a));
    }

    /** Coordinate {@code axis} of the unit square at a point of a triangle. */
    double uv(int index, int axis, double second, double third) {
        int at = 6 * index + axis;
        return uvs[at] + second * ((double) uvs[at + 2] - uvs[at]) + third * ((double) uvs[at + 4] - uvs[at]);
    }

    Size size(Matrix4dc toWorld) {
        double width = 0;
        double height = 0;
        double fill = 0;
        for (int i = 0; i < count(); i++) {
            Vector3d e1 = toWorld.transformDirection(point(i, 1).sub(point(i, 0)));
            Vector3d e2 = toWorld.transformDirection(point(i, 2).sub(point(i, 0)));
            double du1 = uvs[6 * i + 2] - uvs[6 * i];
            double dv1 = uvs[6 * i + 3] - uvs[6 * i + 1];
            double du2 = uvs[6 * i + 4] - uvs[6 * i];
            double dv2 = uvs[6 * i + 5] - uvs[6 * i + 1];
            // |dp/du| and |dp/dv| times the area in UV, which needs no division.
            width += new Vector3d(e1).mul(dv2).fma(-dv1, e2).length();
            height += new Vector3d(e2).mul(du1).fma(-du2, e1).length();
            fill += Math.abs(du1 * dv2 - du2 * dv1);
        }
        return fill > 0 ? new Size(width / fill, height / fill, fill / 2) : new Size(0, 0, 0);
    }
}
