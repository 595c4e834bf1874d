package org.twinlux.core.load.gltf;

import java.util.stream.IntStream;
import org.joml.Vector3d;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;

/**
 * Lights shine from their fronts. One that shines both ways gets a second surface just behind it, which faces the other
 * way and which every ray crosses.
 */
final class BackFaces {
    /** Of the mesh's size, and of its distance from the origin: both are well above what rounding reaches. */
    private static final double GAP_BY_SIZE = 1e-4;

    private static final double GAP_BY_DISTANCE = 1e-5;

    private BackFaces() {}

    static Shape of(Shape light, Mesh mesh) {
        Vector3d low = new Vector3d(Double.POSITIVE_INFINITY);
        Vector3d high = new Vector3d(Double.NEGATIVE_INFINITY);
        light.placed(Transform.IDENTITY).enclose(low, high);
        double scale = IntStream.range(0, 3)
                .mapToDouble(axis -> light.toWorld().column(axis).length())
                .max()
                .orElseThrow();
        double distance = low.length() + light.toWorld().column(3).length() / Math.max(scale, 1e-9);
        float gap = (float) (GAP_BY_SIZE * low.distance(high) + GAP_BY_DISTANCE * distance);
        int[] corners = mesh.indices();
        Mesh apart = mesh.over(corners, IntStream.range(0, corners.length).toArray());
        float[] positions = apart.positions();
        float[] normals = new float[positions.length];
        for (int corner = 0; corner < corners.length; corner++) {
            Vec3 back = front(mesh, corner - corner % 3).negated();
            back.store(normals, 3 * corner);
            Vec3.load(positions, 3 * corner).plus(gap, back).store(positions, 3 * corner);
        }
        return light.back(apart.faceted().deformed(positions, normals));
    }

    /** The unit normal of the triangle that starts at this corner, or zero if it has no area. */
    private static Vec3 front(Mesh mesh, int first) {
        Vec3 face = mesh.areaVector(first / 3).normalized();
        float[] normals = mesh.normals();
        float side = 0;
        for (int i = first; normals != null && i < first + 3; i++) {
            side += face.dot(Vec3.load(normals, 3 * mesh.indices()[i]));
        }
        return !face.isFinite() ? Vec3.ZERO : side < 0 ? face.negated() : face;
    }
}
