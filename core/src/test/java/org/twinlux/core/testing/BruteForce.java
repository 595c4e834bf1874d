package org.twinlux.core.testing;

import static java.lang.Math.abs;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.math.Mat3;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.testing.Probes.Cast;

/** Tries a ray against everything in double precision, and says what single precision may and must find. */
final class BruteForce {
    /** How far rounding may move a point, as a share of the coordinates involved: 32 roundings. */
    private static final double ROUNDING = 0x1p-19;

    private final CompiledScene scene;
    private final List<int[]> trianglesOfTree;

    /** The ray passes within rounding of this primitive, within {@code slack} of t. If {@code certain}, well inside. */
    record Candidate(int placement, int triangle, double t, double slack, boolean certain) {}

    /** A ray in a placement's frame, and the size of the coordinates that it was computed from. */
    private record Local(D3 o, D3 d, int placement, double magnitude) {}

    BruteForce(CompiledScene scene) {
        this.scene = scene;
        trianglesOfTree = scene.trees().stream()
                .map(tree ->
                        Arrays.stream(tree.primitives()).distinct().sorted().toArray())
                .toList();
    }

    /** Along the whole line, in the order of their IDs. */
    List<Candidate> candidates(Cast ray) {
        List<Candidate> found = new ArrayList<>();
        D3 origin = D3.of(ray.origin());
        meetTree(0, new Local(origin, D3.of(ray.direction()), -1, origin.length()), found);
        for (int i = 0; i < scene.placements().size(); i++) {
            Placement placement = scene.placements().get(i);
            Mat3 inverse = placement.frame().inverse();
            D3 relative = origin.minus(D3.of(placement.frame().origin()));
            double magnitude =
                    inverse.absTimes(D3.all(relative.length()).rounded()).max();
            Local local = new Local(times(inverse, relative), times(inverse, D3.of(ray.direction())), i, magnitude);
            switch (placement) {
                case Placement.Copy copy -> meetTree(copy.tree(), local, found);
                case Placement.Exact exact -> meetQuadric(exact.quadric(), local, found);
            }
        }
        return found;
    }

    D3 corner(int triangle, int corner) {
        return D3.load(scene.triangles().vertices(), scene.triangles().vertex(triangle, corner));
    }

    private void meetTree(int tree, Local ray, List<Candidate> found) {
        D3 x = ray.d().across();
        D3 y = ray.d().unit().cross(x);
        D3 z = ray.d().times(1 / ray.d().dot(ray.d()));
        for (int triangle : trianglesOfTree.get(tree)) {
            D3[] seen = new D3[3];
            double magnitude = ray.magnitude();
            for (int i = 0; i < 3; i++) {
                D3 p = corner(triangle, i).minus(ray.o());
                seen[i] = new D3(p.dot(x), p.dot(y), p.dot(z));
                magnitude = Math.max(magnitude, p.length());
            }
            meetTriangle(seen, triangle, ray, ROUNDING * magnitude, found);
        }
    }

    /** The corners are seen along the ray: x and y are distances from it, and z is t. */
    private static void meetTriangle(D3[] seen, int triangle, Local ray, double blur, List<Candidate> found) {
        double[] weights = new double[3];
        double nearestEdge = Double.POSITIVE_INFINITY;
        double longest = 0;
        double depth = 0;
        for (int i = 0; i < 3; i++) {
            D3 a = seen[(i + 1) % 3].times(new D3(1, 1, 0));
            D3 edge = seen[(i + 2) % 3].times(new D3(1, 1, 0)).minus(a);
            weights[i] = a.cross(edge).z();
            double along = Math.clamp(-a.dot(edge) / (edge.dot(edge) + Double.MIN_NORMAL), 0, 1);
            nearestEdge = Math.min(nearestEdge, a.plus(edge.times(along)).length());
            longest = Math.max(longest, edge.length());
            depth = Math.max(depth, abs(seen[i].z() - seen[(i + 1) % 3].z()));
        }
        boolean inside = weights[0] * weights[1] > 0 && weights[1] * weights[2] > 0;
        if (inside || nearestEdge <= blur) {
            double area = weights[0] + weights[1] + weights[2];
            double doubt = blur * longest / abs(area);
            double t = doubt < 1
                    ? (weights[0] * seen[0].z() + weights[1] * seen[1].z() + weights[2] * seen[2].z()) / area
                    : seen[0].z();
            double slack = blur / ray.d().length() + depth * (doubt < 1 ? doubt : 1);
            found.add(new Candidate(ray.placement(), triangle, t, slack, nearestEdge > blur));
        }
    }

    private static void meetQuadric(Quadric quadric, Local ray, List<Candidate> found) {
        double blur = ROUNDING * (ray.magnitude() + 1);
        if (quadric == Quadric.DISK) {
            double t = -ray.o().z() / ray.d().z();
            double slack = blur / abs(ray.d().z());
            D3 p = ray.o().plus(ray.d().times(t));
            offer(ray, t, slack, 1 - p.length(), blur + slack * ray.d().length(), true, found);
            return;
        }
        D3 round = new D3(1, 1, quadric == Quadric.SPHERE ? 1 : 0);
        D3 o = ray.o().times(round);
        D3 d = ray.d().times(round);
        double middle = -o.dot(d) / d.dot(d);
        double depth = 1 - o.dot(o) + middle * middle * d.dot(d);
        for (int side = -1; side <= 1 && depth > -2 * blur; side += 2) {
            double t = middle + side * Math.sqrt(Math.max(depth, 0)) / d.length();
            double slack = 2 * blur / (Math.sqrt(Math.max(depth, blur)) * d.length());
            double z = ray.o().z() + t * ray.d().z();
            double inside = quadric == Quadric.SPHERE ? Double.POSITIVE_INFINITY : Math.min(z, 1 - z);
            offer(ray, t, slack, inside, blur + slack * abs(ray.d().z()), depth > 2 * blur, found);
        }
    }

    private static void offer(
            Local ray, double t, double slack, double inside, double blur, boolean crosses, List<Candidate> found) {
        if (inside >= -blur) {
            found.add(new Candidate(ray.placement(), -1, t, slack, crosses && inside > blur));
        }
    }

    private static D3 times(Mat3 m, D3 v) {
        return new D3(
                D3.of(m.row(0)).dot(v), D3.of(m.row(1)).dot(v), D3.of(m.row(2)).dot(v));
    }
}
