package org.twinlux.core.atlas;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntConsumer;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.joml.Intersectiond;
import org.joml.Matrix3d;
import org.joml.Matrix4d;
import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.bvh.Bvh;
import org.twinlux.core.bvh.BvhBuilder;
import org.twinlux.core.bvh.Triangles;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Placement;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Quadric;

/**
 * Lines of sight among a scene's opaque surfaces, in double precision and on neither backend, so that both get the same
 * atlas. Quadrics are the triangles of their patches.
 */
final class Sight {
    /** The unit normal points to where the corners run counter-clockwise. On a quadric the triangle is of no use. */
    record Meeting(double t, Vector3d normal, int placement, int triangle) {}

    private record Solid(Triangles triangles, Bvh tree) {}

    private record Body(int placement, Solid solid, Matrix4dc toWorld, Matrix4dc toLocal, IntPredicate opaque) {}

    private final Bvh placementTree;

    /** The world, then each placement. */
    private final List<Body> bodies;

    Sight(CompiledScene scene) {
        placementTree = scene.placementTree();
        TriangleTable table = scene.triangles();
        Triangles meshes = table.forBuilder();
        boolean[] opaque = new boolean[scene.parts().size()];
        IntStream.range(0, opaque.length)
                .forEach(part -> opaque[part] =
                        !Sides.letsLightThrough(scene.parts().get(part).material()));
        Map<Quadric, Solid> quadrics = new EnumMap<>(Quadric.class);
        bodies = IntStream.range(-1, scene.placements().size())
                .mapToObj(i -> {
                    Matrix4dc toWorld = Sites.toWorld(scene, i);
                    Matrix4dc toLocal = toWorld.invertAffine(new Matrix4d());
                    Placement placement = i < 0 ? null : scene.placements().get(i);
                    if (placement instanceof Placement.Exact exact) {
                        Solid solid = quadrics.computeIfAbsent(exact.quadric(), Sight::solid);
                        return new Body(i, solid, toWorld, toLocal, _ -> opaque[exact.part()]);
                    }
                    Bvh tree = scene.trees().get(placement instanceof Placement.Copy copy ? copy.tree() : 0);
                    return new Body(i, new Solid(meshes, tree), toWorld, toLocal, t -> opaque[Sites.part(table, t)]);
                })
                .toList();
    }

    static Vector3d vector(Vec3 v) {
        return new Vector3d(v.x(), v.y(), v.z());
    }

    /** Normalises {@code local} in place. */
    static Vector3d normalToWorld(Matrix4dc toWorld, Vector3d local) {
        return toWorld.get3x3(new Matrix3d()).invert().transformTranspose(local).normalize();
    }

    /** The nearest opaque surface on a ray, if there is one. */
    @Nullable
    Meeting cast(Vector3dc origin, Vector3dc direction) {
        Search search = new Search(Double.POSITIVE_INFINITY, false);
        search.run(origin, direction);
        Body body = search.body;
        return body == null
                ? null
                : new Meeting(search.t, normalToWorld(body.toWorld(), search.normal), body.placement(), search.met);
    }

    boolean isClear(Vector3dc from, Vector3dc to) {
        Search search = new Search(1, true);
        search.run(from, to.sub(from, new Vector3d()));
        return search.body == null;
    }

    private static Solid solid(Quadric quadric) {
        List<Patch> patches = QuadricPatches.of(quadric);
        int length = patches.getFirst().points().length;
        float[] points = new float[length * patches.size()];
        patches.forEach(patch -> System.arraycopy(patch.points(), 0, points, length * patch.face(), length));
        Triangles triangles =
                new Triangles(points, 3, IntStream.range(0, points.length / 3).toArray(), 3);
        return new Solid(triangles, BvhBuilder.over(triangles, 0, points.length / 9));
    }

    private final class Search {
        private final boolean anyWillDo;
        private final Vector3d normal = new Vector3d();
        private double t;
        private int met;
        private @Nullable Body body;

        Search(double limit, boolean anyWillDo) {
            t = limit;
            this.anyWillDo = anyWillDo;
        }

        void run(Vector3dc origin, Vector3dc direction) {
            enter(bodies.getFirst(), origin, direction);
            walk(placementTree, origin, direction, i -> enter(bodies.get(i + 1), origin, direction));
        }

        private void enter(Body entered, Vector3dc origin, Vector3dc direction) {
            Vector3d o = entered.toLocal().transformPosition(origin, new Vector3d());
            Vector3d d = entered.toLocal().transformDirection(direction, new Vector3d());
            Triangles triangles = entered.solid().triangles();
            walk(entered.solid().tree(), o, d, triangle -> {
                Vector3d a = vector(Vec3.load(triangles.vertices(), triangles.vertex(triangle, 0)));
                Vector3d b = vector(Vec3.load(triangles.vertices(), triangles.vertex(triangle, 1)));
                Vector3d c = vector(Vec3.load(triangles.vertices(), triangles.vertex(triangle, 2)));
                double distance = Intersectiond.intersectRayTriangle(o, d, a, b, c, Double.MIN_NORMAL);
                if (distance > 0 && distance < t && entered.opaque().test(triangle)) {
                    t = distance;
                    body = entered;
                    met = triangle;
                    b.sub(a).cross(c.sub(a), normal);
                }
            });
        }

        private void walk(Bvh tree, Vector3dc origin, Vector3dc direction, IntConsumer visitor) {
            if (tree.nodes() > 0) {
                double[] ray = {
                    origin.x(), origin.y(), origin.z(), 1 / direction.x(), 1 / direction.y(), 1 / direction.z()
                };
                descend(tree, 0, entry(tree, 0, ray), ray, visitor);
            }
        }

        private void descend(Bvh tree, int node, double entry, double[] ray, IntConsumer visitor) {
            if (entry >= t || (anyWillDo && body != null)) {
                return;
            }
            if (tree.isLeaf(node)) {
                for (int i = 0; i < tree.count(node); i++) {
                    visitor.accept(tree.primitives()[tree.start(node) + i]);
                }
                return;
            }
            double first = entry(tree, tree.first(node), ray);
            double second = entry(tree, tree.second(node), ray);
            descend(
                    tree,
                    first <= second ? tree.first(node) : tree.second(node),
                    Math.min(first, second),
                    ray,
                    visitor);
            descend(
                    tree,
                    first <= second ? tree.second(node) : tree.first(node),
                    Math.max(first, second),
                    ray,
                    visitor);
        }

        /** Where a ray, given by its origin and inverse direction, enters a node's box; infinite if it does not. */
        private static double entry(Bvh tree, int node, double[] ray) {
            double near = 0;
            double far = Double.POSITIVE_INFINITY;
            for (int axis = 0; axis < 3; axis++) {
                int towards = ray[3 + axis] < 0 ? 3 : 0;
                double in = (tree.boxes()[6 * node + towards + axis] - ray[axis]) * ray[3 + axis];
                double out = (tree.boxes()[6 * node + 3 - towards + axis] - ray[axis]) * ray[3 + axis];
                near = in > near ? in : near;
                far = out < far ? out : far;
            }
            return near <= far ? near : Double.POSITIVE_INFINITY;
        }
    }
}
