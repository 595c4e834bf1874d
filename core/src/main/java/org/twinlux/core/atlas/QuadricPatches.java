package org.twinlux.core.atlas;

import static java.lang.Math.PI;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;

/** The patches of the quadrics, and the inverse of their map in {@link AtlasMap}. */
final class QuadricPatches {
    private static final int SEGMENTS = 64;

    private QuadricPatches() {}

    static List<Patch> of(Quadric quadric) {
        return switch (quadric) {
            case SPHERE ->
                IntStream.range(0, 6)
                        .mapToObj(face -> patch(quadric, face, grid(SEGMENTS / 4, SEGMENTS / 4)))
                        .toList();
            case DISK -> List.of(patch(quadric, 0, fan()));
            case CYLINDER -> List.of(patch(quadric, 0, grid(SEGMENTS, 1)));
        };
    }

    /** The point of a quadric at (u, v) of a patch, or the nearest one. */
    static Vec3 point(Quadric quadric, int face, double u, double v) {
        return switch (quadric) {
            case DISK -> {
                double scale = 2 / Math.max(1, 2 * Math.hypot(u - 0.5, v - 0.5));
                yield Vec3.of(scale * (u - 0.5), scale * (v - 0.5), 0);
            }
            case CYLINDER -> Vec3.of(Math.cos(2 * PI * (u - 0.5)), Math.sin(2 * PI * (u - 0.5)), v);
            case SPHERE -> {
                int axis = face / 2;
                double[] p = new double[3];
                p[axis] = face % 2 == 0 ? 1 : -1;
                p[(axis + 1) % 3] = p[axis] * Math.tan(PI / 2 * (u - 0.5));
                p[(axis + 2) % 3] = Math.tan(PI / 2 * (v - 0.5));
                yield Vec3.of(p[0], p[1], p[2]).normalized();
            }
        };
    }

    private static Patch patch(Quadric quadric, int face, float[] uvs) {
        float[] points = new float[uvs.length / 2 * 3];
        for (int corner = 0; corner < uvs.length / 2; corner++) {
            point(quadric, face, uvs[2 * corner], uvs[2 * corner + 1]).store(points, 3 * corner);
        }
        int[] triangles = new int[uvs.length / 6];
        Arrays.fill(triangles, -1);
        return new Patch(triangles, points, uvs, quadric, face);
    }

    private static float[] grid(int columns, int rows) {
        int[] corners = {0, 1, 2, 3, 2, 1};
        float[] uvs = new float[12 * columns * rows];
        for (int i = 0; i < uvs.length / 2; i++) {
            uvs[2 * i] = (float) (i / 6 % columns + corners[i % 6] % 2) / columns;
            uvs[2 * i + 1] = (float) Math.floorDiv(2 * (i / 6 / columns) + corners[i % 6], 2) / rows;
        }
        return uvs;
    }

    /** A polygon around the circle, so that no point of the disk lies outside it. */
    private static float[] fan() {
        float[] uvs = new float[6 * SEGMENTS];
        for (int i = 0; i < uvs.length / 2; i++) {
            double radius = i % 3 == 0 ? 0 : 0.5 / Math.cos(PI / SEGMENTS);
            double angle = 2 * PI * ((Math.floorDiv(i, 3) + i % 3) % SEGMENTS + 0.5) / SEGMENTS;
            uvs[2 * i] = (float) (0.5 + radius * Math.cos(angle));
            uvs[2 * i + 1] = (float) (0.5 + radius * Math.sin(angle));
        }
        return uvs;
    }
}
