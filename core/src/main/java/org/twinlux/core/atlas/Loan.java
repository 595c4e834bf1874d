package org.twinlux.core.atlas;

import static org.twinlux.core.InputException.require;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;

/**
 * Lends the light-map UVs of proxies to the full meshes. A triangle takes the patch of the nearest proxy triangle that
 * faces its way, and each of its corners the nearest point of that patch. Used once.
 */
final class Loan {
    /** Below this cosine between their normals, a proxy triangle is taken only if there is no other. */
    private static final double FACING = 0.3;

    private final AtlasMap lender;
    private final CompiledScene proxies;
    private final CompiledScene full;
    private final int[] patches;
    private final float[] corners;

    Loan(AtlasMap lender, CompiledScene proxies, CompiledScene full) {
        this.lender = lender;
        this.proxies = proxies;
        this.full = full;
        patches = new int[full.triangles().count()];
        corners = new float[6 * patches.length];
    }

    AtlasMap map() {
        require(
                proxies.placements().size() == full.placements().size(),
                "a mesh and its light-map proxy must both have an area");
        for (int tree = 0; tree < full.trees().size(); tree++) {
            lendTree(tree);
        }
        return new AtlasMap(lender.placements(), patches, corners, lender.kinds(), lender.transforms());
    }

    private void lendTree(int tree) {
        Matrix4dc toProxy = toScene(proxies, tree).invertAffine().mul(toScene(full, tree));
        Map<Integer, List<Integer>> offered = byPart(proxies, tree);
        byPart(full, tree).forEach((part, wanting) -> {
            List<Integer> own = offered.getOrDefault(part, List.of());
            require(
                    !own.isEmpty(),
                    "the light-map proxy of %s has no area",
                    full.parts().get(part).name());
            boolean same = full.parts().get(part).shape().baking().proxy() == null && own.size() == wanting.size();
            IntStream.range(0, wanting.size()).parallel().forEach(i -> {
                if (same) {
                    patches[wanting.get(i)] = lender.patches()[own.get(i)];
                    System.arraycopy(lender.corners(), 6 * own.get(i), corners, 6 * wanting.get(i), 6);
                } else {
                    borrow(wanting.get(i), proxies.trees().get(tree), toProxy);
                }
            });
        });
    }

    private static Map<Integer, List<Integer>> byPart(CompiledScene scene, int tree) {
        return Arrays.stream(Sites.triangles(scene.trees().get(tree)))
                .boxed()
                .collect(Collectors.groupingBy(triangle -> Sites.part(scene.triangles(), triangle)));
    }

    /** From a tree's frame, at its first placement, to the scene's own coordinates. */
    private static Matrix4d toScene(CompiledScene scene, int tree) {
        int placement = IntStream.range(0, tree == 0 ? 0 : scene.placements().size())
                .filter(i -> scene.placements().get(i) instanceof Placement.Copy copy && copy.tree() == tree)
                .findFirst()
                .orElse(-1);
        return new Matrix4d().translation(scene.space().origin()).mul(Sites.toWorld(scene, placement));
    }

    private void borrow(int triangle, Bvh tree, Matrix4dc toProxy) {
        TriangleTable table = proxies.triangles();
        Vector3d[] points = points(full.triangles(), triangle);
        Arrays.stream(points).forEach(toProxy::transformPosition);
        Vector3dc center = new Vector3d(points[0]).add(points[1]).add(points[2]).div(3);
        Vec3 normal = Sites.front(full.triangles(), triangle);
        int part = Sites.part(full.triangles(), triangle);
        double penalty = Math.sqrt(tree.area(0));
        int nearest = new Search(
                        tree,
                        center,
                        other -> Sites.part(table, other) != part
                                ? Double.POSITIVE_INFINITY
                                : closest(other, center).distance(center)
                                        + (Sites.front(table, other).dot(normal) < FACING ? penalty : 0))
                .best;
        int patch = lender.patches()[nearest];
        patches[triangle] = patch;
        for (int corner = 0; corner < 3; corner++) {
            Vector3dc p = points[corner];
            int host = new Search(
                            tree,
                            p,
                            other -> lender.patches()[other] == patch
                                    ? closest(other, p).distance(p)
                                    : Double.POSITIVE_INFINITY)
                    .best;
            copyUv(host, closest(host, p), 6 * triangle + 2 * corner);
        }
    }

    private void copyUv(int host, Vector3dc point, int to) {
        Vector3d[] p = points(proxies.triangles(), host);
        double[] weights = new double[3];
        Arrays.setAll(
                weights,
                i -> new Vector3d(p[(i + 1) % 3])
                        .sub(point)
                        .cross(new Vector3d(p[(i + 2) % 3]).sub(point))
                        .length());
        double sum = Arrays.stream(weights).sum();
        for (int i = 0; i < 6; i++) {
            corners[to + i % 2] += (float) (weights[i / 2] / sum * lender.corners()[6 * host + i]);
        }
    }

    private Vector3d closest(int proxyTriangle, Vector3dc point) {
        Vector3d[] p = points(proxies.triangles(), proxyTriangle);
        Vector3d closest = new Vector3d();
        Intersectiond.findClosestPointOnTriangle(p[0], p[1], p[2], point, closest);
        return closest;
    }

    private static Vector3d[] points(TriangleTable table, int triangle) {
        return IntStream.range(0, 3)
                .mapToObj(corner -> Sight.vector(Vec3.load(table.vertices(), table.vertex(triangle, corner))))
                .toArray(Vector3d[]::new);
    }

    /** Finds the triangle of least cost, which is never below its distance from the point. */
    private static final class Search {
        private final Bvh tree;
        private final Vector3dc point;
        private final IntToDoubleFunction cost;
        private double least = Double.POSITIVE_INFINITY;
        private int best;

        Search(Bvh tree, Vector3dc point, IntToDoubleFunction cost) {
            this.tree = tree;
            this.point = point;
            this.cost = cost;
            descend(0);
        }

        private void descend(int node) {
            if (distance(node) >= least) {
                return;
            }
            if (!tree.isLeaf(node)) {
                boolean inOrder = distance(tree.first(node)) <= distance(tree.second(node));
                descend(inOrder ? tree.first(node) : tree.second(node));
                descend(inOrder ? tree.second(node) : tree.first(node));
                return;
            }
            for (int i = tree.start(node); i < tree.start(node) + tree.count(node); i++) {
                double candidate = cost.applyAsDouble(tree.primitives()[i]);
                if (candidate < least) {
                    least = candidate;
                    best = tree.primitives()[i];
                }
            }
        }

        private double distance(int node) {
            return Sight.vector(Vec3.load(tree.boxes(), 6 * node))
                    .max(point)
                    .min(Sight.vector(Vec3.load(tree.boxes(), 6 * node + 3)))
                    .distance(point);
        }
    }
}
