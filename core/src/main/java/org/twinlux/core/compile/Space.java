package org.twinlux.core.compile;

import org.joml.Matrix4dc;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Mat3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Instance;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Scene;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;

/**
 * The coordinates that rays are traced in: the scene's own, moved in double precision so that the origin lies within
 * the bounds of the geometry. A scene far from its origin then loses no digits.
 */
public record Space(Vector3dc origin) {
    static final Space UNMOVED = new Space(new Vector3d());
    static final Affine UNMOVED_FRAME = UNMOVED.frame(Transform.IDENTITY);

    static Space of(Scene scene) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        for (Shape shape : scene.shapes()) {
            shape.enclose(low, high);
        }
        for (Instance instance : scene.instances()) {
            for (Shape shape : instance.group().shapes()) {
                // One corner is enough, and there may be millions of instances.
                Mesh mesh = shape.geometry() instanceof Mesh own ? own : Mesh.CUBE;
                if (mesh.vertexCount() > 0) {
                    Vector3d p = mesh.firstVertex(shape.toWorld().then(instance.toWorld()));
                    low.min(p);
                    high.max(p);
                }
            }
        }
        return new Space(low.isFinite() ? new Vector3d().max(low).min(high) : new Vector3d());
    }

    /** A map into the scene's coordinates, continued into these. */
    public Transform after(Transform toWorld) {
        return toWorld.then(Transform.translate(-origin.x(), -origin.y(), -origin.z()));
    }

    public Vec3 point(Vector3dc p) {
        return Vec3.of(p.x() - origin.x(), p.y() - origin.y(), p.z() - origin.z());
    }

    public Affine frame(Transform toWorld) {
        return new Affine(linear(toWorld.matrix()), linear(toWorld.inverse().matrix()), point(toWorld.column(3)));
    }

    private static Mat3 linear(Matrix4dc m) {
        Vec3 x = Vec3.of(m.m00(), m.m10(), m.m20());
        Vec3 y = Vec3.of(m.m01(), m.m11(), m.m21());
        Vec3 z = Vec3.of(m.m02(), m.m12(), m.m22());
        return new Mat3(x.x(), x.y(), x.z(), y.x(), y.y(), y.z(), z.x(), z.y(), z.z());
    }
}
