package org.twinlux.experiments.truth;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.joml.Matrix3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Quadric;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;
import org.twinlux.core.testing.D3;

/** Every shape of a scene, tried in turn, in double precision. Meshes are flat, and face as their normals do. */
final class NaiveShapes {
    private static final double NEAREST = 1e-9;

    private final List<Piece> pieces = new ArrayList<>();

    /** The normal points to the front. */
    record Hit(double t, D3 normal, Shape shape) {}

    private interface Piece {
        @Nullable
        Hit meet(D3 origin, D3 direction);
    }

    NaiveShapes(Scene scene) {
        scene.shapes().forEach(shape -> add(shape, shape.toWorld()));
        for (Instance instance : scene.instances()) {
            instance.group()
                    .shapes()
                    .forEach(shape -> add(shape, shape.toWorld().then(instance.toWorld())));
        }
    }

    @Nullable
    Hit nearest(D3 origin, D3 direction) {
        Hit nearest = null;
        for (Piece piece : pieces) {
            Hit hit = piece.meet(origin, direction);
            nearest = hit != null && (nearest == null || hit.t() < nearest.t()) ? hit : nearest;
        }
        return nearest;
    }

    private void add(Shape shape, Transform toWorld) {
        Transform toLocal = toWorld.inverse();
        Function<D3, D3> normal =
                n -> D3.of(toLocal.matrix().transpose3x3(new Matrix3d()).transform(n.joml()))
                        .unit()
                        .times(shape.flipNormals() ? -1 : 1);
        switch (shape.geometry()) {
            case Quadric quadric ->
                pieces.add((origin, direction) -> {
                    Hit hit = meet(quadric, origin.under(toLocal), direction.directionUnder(toLocal), shape);
                    return hit == null ? null : new Hit(hit.t(), normal.apply(hit.normal()), shape);
                });
            case Mesh mesh -> {
                for (int i = 0; i < mesh.indices().length; i += 3) {
                    D3[] corners = Arrays.stream(mesh.indices(), i, i + 3)
                            .mapToObj(v -> D3.load(mesh.positions(), 3 * v).under(toWorld))
                            .toArray(D3[]::new);
                    D3 front = normal.apply(D3.load(mesh.normals(), 3 * mesh.indices()[i]));
                    pieces.add((origin, direction) -> meet(corners, front, origin, direction, shape));
                }
            }
        }
    }

    private static @Nullable Hit meet(D3[] corners, D3 normal, D3 origin, D3 direction, Shape shape) {
        double t = corners[0].minus(origin).dot(normal) / direction.dot(normal);
        if (!(t > NEAREST)) {
            return null;
        }
        D3 p = origin.plus(direction.times(t));
        int leftTurns = 0;
        for (int i = 0; i < 3; i++) {
            leftTurns +=
                    corners[i].minus(p).cross(corners[(i + 1) % 3].minus(p)).dot(normal) > 0 ? 1 : 0;
        }
        return leftTurns % 3 == 0 ? new Hit(t, normal, shape) : null;
    }

    private static @Nullable Hit meet(Quadric quadric, D3 o, D3 d, Shape shape) {
        if (quadric == Quadric.DISK) {
            double t = -o.z() / d.z();
            return t > NEAREST && o.plus(d.times(t)).length() <= 1 ? new Hit(t, D3.UP, shape) : null;
        }
        D3 round = new D3(1, 1, quadric == Quadric.SPHERE ? 1 : 0);
        double a = d.times(round).dot(d);
        double b = o.times(round).dot(d);
        double root = Math.sqrt(b * b - a * (o.times(round).dot(o) - 1));
        for (int side = -1; side <= 1; side += 2) {
            double t = (side * root - b) / a;
            D3 p = o.plus(d.times(t));
            if (t > NEAREST && (quadric == Quadric.SPHERE || (p.z() >= 0 && p.z() <= 1))) {
                return new Hit(t, p.times(round), shape);
            }
        }
        return null;
    }
}
