package org.twinlux.core.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.random.HaltonSequenceGenerator;
import org.joml.Vector2d;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;

/**
 * The sample locations of a grid's texels, laid out as in {@link Atlas}: the points of a Halton sequence that land on a
 * triangle, or if none does, the centroid of the largest piece of a triangle in the texel.
 */
final class Locations {
    final int[] firsts;
    final int[] triangles;
    final float[] points;

    private final Grid grid;
    private int count;

    /** What is left of a triangle, by its barycentric coordinates. */
    private record Piece(int index, double area, Vector2d centroid) {}

    /** {@code tries} are points of the unit square. */
    Locations(Grid grid, List<double[]> tries, int most) {
        this.grid = grid;
        int texels = grid.width() * grid.height();
        int size = grid.patch().count();
        int[] starts = new int[texels + 1];
        for (int index = 0; index < size; index++) {
            grid.cover(index, 0, texel -> starts[texel]++);
        }
        int room = most
                * (int) Arrays.stream(starts).filter(touches -> touches > 0).count();
        Arrays.parallelPrefix(starts, Integer::sum);
        int[] touching = new int[starts[texels]];
        double[][] corners = new double[size][];
        for (int i = size - 1; i >= 0; i--) {
            int index = i;
            grid.cover(index, 0, texel -> touching[--starts[texel]] = index);
            corners[index] = grid.corners(index);
        }
        firsts = new int[texels + 1];
        triangles = new int[room];
        points = new float[3 * room];
        for (int texel = 0; texel < texels; texel++) {
            if (starts[texel + 1] > starts[texel]) {
                fill(texel, Arrays.copyOfRange(touching, starts[texel], starts[texel + 1]), corners, tries, most);
            }
            firsts[texel + 1] = count;
        }
    }

    /** Without the sequence's first point, which is a corner. */
    static List<double[]> halton(int tries) {
        HaltonSequenceGenerator sequence = new HaltonSequenceGenerator(2, new int[] {2, 3}, null);
        List<double[]> points = new ArrayList<>();
        for (int i = 1; i <= tries; i++) {
            points.add(sequence.skipTo(i));
        }
        return points;
    }

    private void fill(int texel, int[] touching, double[][] corners, List<double[]> tries, int most) {
        int x = texel % grid.width();
        int y = texel / grid.width();
        int first = count;
        for (int i = 0; i < tries.size() && count - first < most; i++) {
            for (int index : touching) {
                if (tryPoint(index, corners[index], x + tries.get(i)[0], y + tries.get(i)[1])) {
                    break;
                }
            }
        }
        if (count == first) {
            Piece largest = new Piece(touching[0], -1, new Vector2d(1.0 / 3));
            for (int index : touching) {
                Piece piece = clip(index, corners[index], x, y);
                largest = piece.area() > largest.area() ? piece : largest;
            }
            add(largest.index(), largest.centroid().x, largest.centroid().y);
        }
    }

    private boolean tryPoint(int index, double[] c, double x, double y) {
        double second = ((x - c[0]) * (c[5] - c[1]) - (y - c[1]) * (c[4] - c[0])) / determinant(c);
        double third = ((y - c[1]) * (c[2] - c[0]) - (x - c[0]) * (c[3] - c[1])) / determinant(c);
        boolean inside = second >= 0 && third >= 0 && second + third <= 1;
        if (inside) {
            add(index, second, third);
        }
        return inside;
    }

    private static double determinant(double[] c) {
        return (c[2] - c[0]) * (c[5] - c[1]) - (c[3] - c[1]) * (c[4] - c[0]);
    }

    /** Clipping barycentric coordinates works even if the triangle has no area in the atlas. */
    private static Piece clip(int index, double[] c, int x, int y) {
        List<Vector2d> polygon = List.of(new Vector2d(0, 0), new Vector2d(1, 0), new Vector2d(0, 1));
        for (int axis = 0; axis < 2; axis++) {
            Vector2d gradient = new Vector2d(c[axis + 2] - c[axis], c[axis + 4] - c[axis]);
            double fromEdge = c[axis] - (axis == 0 ? x : y);
            polygon = keepPositive(polygon, gradient, fromEdge + 1e-6);
            polygon = keepPositive(polygon, gradient.negate(), 1 - fromEdge + 1e-6);
        }
        double area = 0;
        Vector2d moment = new Vector2d();
        for (int i = 2; i < polygon.size(); i++) {
            Vector2d a = polygon.get(i - 1).sub(polygon.getFirst(), new Vector2d());
            Vector2d b = polygon.get(i).sub(polygon.getFirst(), new Vector2d());
            double part = Math.abs(a.x * b.y - a.y * b.x);
            area += part;
            moment.fma(part, a.add(b).div(3).add(polygon.getFirst()));
        }
        return new Piece(index, area > 0 ? area * Math.abs(determinant(c)) : -1, moment.div(area));
    }

    private static List<Vector2d> keepPositive(List<Vector2d> polygon, Vector2d gradient, double offset) {
        List<Vector2d> kept = new ArrayList<>();
        for (int i = 0; i < polygon.size(); i++) {
            Vector2d from = polygon.get(i);
            Vector2d to = polygon.get((i + 1) % polygon.size());
            double here = gradient.dot(from) + offset;
            double there = gradient.dot(to) + offset;
            if (here >= 0) {
                kept.add(from);
            }
            if ((here >= 0) != (there >= 0)) {
                kept.add(from.lerp(to, here / (here - there), new Vector2d()));
            }
        }
        return kept;
    }

    private void add(int index, double second, double third) {
        Patch patch = grid.patch();
        Quadric quadric = patch.quadric();
        Vec3 local = quadric == null
                ? Vec3.of(second, third, 0)
                : QuadricPatches.point(
                        quadric, patch.face(), patch.uv(index, 0, second, third), patch.uv(index, 1, second, third));
        local.store(points, 3 * count);
        triangles[count++] = patch.triangles()[index];
    }
}
