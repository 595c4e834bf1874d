package org.twinlux.core.compile;

import java.util.Map;
import org.joml.Vector3d;
import org.twinlux.core.bvh.Triangles;
import org.twinlux.core.math.Affine;
import org.twinlux.core.math.Vec3;

/**
 * Every triangle of a scene: first those in world space, then those of placements, in their own. A triangle's number
 * is its primitive ID.
 *
 * @param vertices {@link #VERTEX_STRIDE} floats each: position, normal, UV. A mesh whose {@link Part#extras} are read
 *     is followed by as many entries again: colour, alpha, and the second UV in the place of UV.
 * @param triangles {@link #TRIANGLE_STRIDE} ints each: three vertex numbers, then a tag of part number and flags
 * @param firstVertices by the number of a mesh's part: where its vertices begin, in their own order
 */
public record TriangleTable(float[] vertices, int[] triangles, Map<Integer, Integer> firstVertices) {
    public static final int VERTEX_STRIDE = 8;
    public static final int VERTEX_NORMAL = 3;
    public static final int VERTEX_UV = 6;
    public static final int TRIANGLE_STRIDE = 4;

    /** The front is the side from which the corners run clockwise. */
    public static final int TAG_CLOCKWISE = 1;

    public static final int TAG_SMOOTH = 2;
    public static final int TAG_HAS_UV = 4;
    public static final int TAG_MASKED = 8;
    public static final int TAG_PART_SHIFT = 4;

    public int count() {
        return triangles.length / TRIANGLE_STRIDE;
    }

    /** Where a corner's vertex begins in {@link #vertices}. */
    public int vertex(int triangle, int corner) {
        return VERTEX_STRIDE * triangles[TRIANGLE_STRIDE * triangle + corner];
    }

    public int tag(int triangle) {
        return triangles[TRIANGLE_STRIDE * triangle + 3];
    }

    /** What a tree's leaf stores of a triangle: its ID, shifted over a bit that is set if it has a mask. */
    public int leafWord(int triangle) {
        return (triangle << 1) | ((tag(triangle) & TAG_MASKED) != 0 ? 1 : 0);
    }

    public double area(int triangle) {
        return 0.5 * cross(triangle).length();
    }

    /** Under a placement. */
    public double area(int triangle, Affine frame) {
        Vec3 x = frame.vectorToWorld(new Vec3(1, 0, 0));
        Vec3 y = frame.vectorToWorld(new Vec3(0, 1, 0));
        Vec3 z = frame.vectorToWorld(new Vec3(0, 0, 1));
        return area(triangle)
                * Math.abs(x.cross(y).dot(z))
                * frame.normalToWorld(plane(triangle)).length();
    }

    /**
     * A unit normal with every component correctly rounded, even on a sliver. Rays take their distance from this plane:
     * one from barycentric coordinates errs by the triangle's length times its aspect ratio.
     */
    public Vec3 plane(int triangle) {
        Vector3d n = cross(triangle).normalize();
        return Vec3.of(n.x, n.y, n.z);
    }

    private Vector3d cross(int triangle) {
        return MeshCompiler.cross(vertices, vertex(triangle, 0), vertex(triangle, 1), vertex(triangle, 2));
    }

    public Triangles forBuilder() {
        return new Triangles(vertices, VERTEX_STRIDE, triangles, TRIANGLE_STRIDE);
    }
}
