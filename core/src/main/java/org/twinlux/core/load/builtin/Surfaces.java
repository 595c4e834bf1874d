package org.twinlux.core.load.builtin;

import static java.lang.StrictMath.cos;
import static java.lang.StrictMath.sin;

import java.util.function.BiFunction;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;

/** Smooth meshes of parametric surfaces, which face along dp/du x dp/dv. */
final class Surfaces {
    private static final double TAU = 2 * Math.PI;
    private static final double STEP = 1e-3;

    private Surfaces() {}

    /** A closed trefoil tube in the plane z = 0, which reaches 1.14 from the origin. */
    static Mesh knot(int columns, int rows) {
        return grid(columns, rows, (u, v) -> {
            Vec3 tangent = trefoil(u + STEP).minus(trefoil(u - STEP)).normalized();
            Vec3 side = tangent.cross(new Vec3(0, 0, 1)).normalized();
            Vec3 up = side.cross(tangent);
            return trefoil(u).plus(0.2f * (float) cos(TAU * v), side).plus(0.2f * (float) sin(TAU * v), up);
        });
    }

    /** A wall without thickness, open at both ends, from y = 0 to y = 1. */
    static Mesh vase() {
        return grid(64, 48, (u, v) -> {
            double radius = 0.19 + 0.1 * sin(TAU * (0.95 * v - 0.04));
            return Vec3.of(radius * sin(TAU * u), v, radius * cos(TAU * u));
        });
    }

    private static Vec3 trefoil(double t) {
        double radius = 0.64 + 0.3 * cos(3 * TAU * t);
        return Vec3.of(radius * sin(2 * TAU * t), radius * cos(2 * TAU * t), 0.3 * sin(3 * TAU * t));
    }

    /** A surface that closes in u. Its seam closes to the last bit. */
    static Mesh grid(int columns, int rows, BiFunction<Double, Double, Vec3> surface) {
        return mesh(columns, rows, true, surface);
    }

    static Mesh sheet(int columns, int rows, BiFunction<Double, Double, Vec3> surface) {
        return mesh(columns, rows, false, surface);
    }

    private static Mesh mesh(int columns, int rows, boolean closed, BiFunction<Double, Double, Vec3> surface) {
        int stride = columns + 1;
        int vertices = stride * (rows + 1);
        float[] positions = new float[3 * vertices];
        float[] normals = new float[3 * vertices];
        float[] uvs = new float[2 * vertices];
        int[] indices = new int[6 * columns * rows];
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                int vertex = row * stride + column;
                double u = (double) column / columns;
                double v = (double) row / rows;
                Vec3 dpdu = surface.apply(u + STEP, v).minus(surface.apply(u - STEP, v));
                Vec3 dpdv = surface.apply(u, v + STEP).minus(surface.apply(u, v - STEP));
                surface.apply(closed ? u % 1 : u, v).store(positions, 3 * vertex);
                dpdu.cross(dpdv).normalized().store(normals, 3 * vertex);
                uvs[2 * vertex] = (float) u;
                uvs[2 * vertex + 1] = (float) v;
                if (row < rows && column < columns) {
                    int above = vertex + stride;
                    int[] quad = {vertex, vertex + 1, above, above + 1, above, vertex + 1};
                    System.arraycopy(quad, 0, indices, 6 * (row * columns + column), 6);
                }
            }
        }
        return new Mesh(positions, normals, uvs, indices, false);
    }
}
