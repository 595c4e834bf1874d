package org.twinlux.core.atlas;

import java.util.Arrays;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.math.Vec3;

/** A region of a mesh laid into the plane, at any scale, with six numbers of {@code uvs} for each face. */
record Flat(Topology mesh, int[] faces, double[] uvs) {
    /** No direction of a face is scaled by more than this, or less than its inverse, relative to the whole. */
    private static final double MAX_STRETCH = 2;

    /** A face this much longer than it is high is a sliver, whose own stretch does not matter. */
    private static final double SLIVER = 100;

    private static final int EVEN_ANGLES = 6;
    private static final int EDGE_ANGLES = 12;

    /** Seen along a unit normal. */
    static Flat projected(Topology mesh, int[] faces, Vector3dc normal) {
        Vector3d s = (Math.abs(normal.x()) < 0.5 ? new Vector3d(1, 0, 0) : new Vector3d(0, 1, 0))
                .cross(normal)
                .normalize();
        Vector3d t = normal.cross(s, new Vector3d());
        Vector3dc origin = mesh.point(faces[0], 0);
        double[] uvs = new double[6 * faces.length];
        for (int i = 0; i < 3 * faces.length; i++) {
            Vector3d p = mesh.point(faces[i / 3], i % 3).sub(origin);
            uvs[2 * i] = p.dot(s);
            uvs[2 * i + 1] = p.dot(t);
        }
        return new Flat(mesh, faces, uvs);
    }

    /** Whether it has an area, and all its faces that have one turn the same way. */
    boolean isOneSheet() {
        double signed = Math.abs(signedAreas().sum());
        return signed > 0 && signed >= (1 - 1e-6) * signedAreas().map(Math::abs).sum();
    }

    /**
     * The root mean square, over the surface, of the logarithms of the map's singular values, once the total areas are
     * equal. Infinite if a face is flipped or stretched too far.
     */
    double distortion() {
        double area = Arrays.stream(faces).mapToDouble(mesh::area).sum();
        double scale = Math.sqrt(area / signedAreas().sum());
        double sum = 0;
        for (int i = 0; i < faces.length; i++) {
            double[] own = mesh.laidFlat(faces[i]);
            double ux = edge(i, 1, 0) / own[0];
            double vx = edge(i, 1, 1) / own[0];
            double uy = (edge(i, 2, 0) - ux * own[1]) / own[2];
            double vy = (edge(i, 2, 1) - vx * own[1]) / own[2];
            double turning = scale / 2 * Math.sqrt((ux + vy) * (ux + vy) + (vx - uy) * (vx - uy));
            double mirroring = scale / 2 * Math.sqrt((ux - vy) * (ux - vy) + (vx + uy) * (vx + uy));
            double large = Math.log(turning + mirroring);
            double small = Math.log(turning - mirroring);
            boolean tolerable = Math.max(large, -small) < Math.log(MAX_STRETCH) || isSliver(own);
            if (!(turning > mirroring && tolerable)) {
                return Double.POSITIVE_INFINITY;
            }
            sum += mesh.area(faces[i]) * (large * large + small * small) / 2;
        }
        return Math.sqrt(sum / area);
    }

    /** The area of a face from {@link Topology#laidFlat}, or more if it is a sliver. */
    static double thickenedArea(double[] own) {
        double longest = Math.max(own[0], Math.max(Math.abs(own[1]), own[0] - own[1]));
        return Math.max(own[0] * own[2], longest * longest / SLIVER) / 2;
    }

    private static boolean isSliver(double[] own) {
        return thickenedArea(own) > own[0] * own[2] / 2;
    }

    /** Turned to fit a small rectangle, whose longer side becomes u, and scaled to fill the unit square. */
    Patch patch() {
        double fitting = angles().mapToObj(a -> new double[] {a, extent(a) * extent(a + Math.PI / 2)})
                .min(Comparator.comparingDouble(candidate -> candidate[1]))
                .orElseThrow()[0];
        double angle = extent(fitting) >= extent(fitting + Math.PI / 2) ? fitting : fitting + Math.PI / 2;
        float[] points = new float[9 * faces.length];
        float[] square = new float[6 * faces.length];
        for (int axis = 0; axis < 2; axis++) {
            double[] along = along(angle + axis * Math.PI / 2);
            DoubleSummaryStatistics range = Arrays.stream(along).summaryStatistics();
            double span = Math.max(range.getMax() - range.getMin(), Double.MIN_NORMAL);
            for (int i = 0; i < along.length; i++) {
                square[2 * stored(i) + axis] = (float) ((along[i] - range.getMin()) / span);
            }
        }
        for (int i = 0; i < 3 * faces.length; i++) {
            Vector3d p = mesh.point(faces[i / 3], i % 3);
            Vec3.of(p.x, p.y, p.z).store(points, 3 * stored(i));
        }
        return new Patch(Arrays.stream(faces).map(mesh::triangle).toArray(), points, square, null, 0);
    }

    private int stored(int corner) {
        return corner - corner % 3 + mesh.storedCorner(faces[corner / 3], corner % 3);
    }

    /** Directions worth trying: those of the longest borders, which are straight on most models, and a few more. */
    private DoubleStream angles() {
        DoubleStream borders = IntStream.range(0, 3 * faces.length)
                .filter(i -> Arrays.binarySearch(faces, mesh.neighbour(faces[i / 3], i % 3)) < 0)
                .mapToObj(i -> {
                    int next = i - i % 3 + (i + 1) % 3;
                    return new Vector3d(uvs[2 * next] - uvs[2 * i], uvs[2 * next + 1] - uvs[2 * i + 1], 0);
                })
                .sorted(Comparator.comparingDouble(border -> -border.lengthSquared()))
                .limit(EDGE_ANGLES)
                .mapToDouble(border -> Math.atan2(border.y, border.x));
        return DoubleStream.concat(
                borders, IntStream.range(0, EVEN_ANGLES).mapToDouble(i -> Math.PI / 2 * i / EVEN_ANGLES));
    }

    private double extent(double angle) {
        double low = Double.POSITIVE_INFINITY;
        double high = Double.NEGATIVE_INFINITY;
        for (double position : along(angle)) {
            low = Math.min(low, position);
            high = Math.max(high, position);
        }
        return high - low;
    }

    private double[] along(double angle) {
        double cos = Math.cos(angle);
        double sin = Math.sin(angle);
        double[] along = new double[3 * faces.length];
        for (int i = 0; i < along.length; i++) {
            along[i] = cos * uvs[2 * i] + sin * uvs[2 * i + 1];
        }
        return along;
    }

    private DoubleStream signedAreas() {
        return IntStream.range(0, faces.length)
                .mapToDouble(i -> (edge(i, 1, 0) * edge(i, 2, 1) - edge(i, 1, 1) * edge(i, 2, 0)) / 2);
    }

    private double edge(int index, int corner, int axis) {
        return uvs[6 * index + 2 * corner + axis] - uvs[6 * index + axis];
    }
}
