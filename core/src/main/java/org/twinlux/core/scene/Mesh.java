package org.twinlux.core.scene;

import static org.twinlux.core.InputException.require;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Objects;
import org.joml.Vector3d;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.math.Vec3;

/**
 * Indexed triangles. The front is the side that the normals point to. Without normals it is the side from which the
 * transformed corners run counter-clockwise, so a mirroring transform turns such a mesh inside out, as in Mitsuba.
 *
 * @param positions three floats a vertex
 * @param normals three floats a vertex; if absent from a smooth mesh, they are angle-weighted means
 * @param uvs two floats a vertex, with v = 0 at the top of a bitmap; if absent, the barycentric coordinates
 * @param secondUvs as {@code uvs}: another set, whose islands a light map takes as its charts
 * @param colors four floats a vertex: linear RGB and alpha, for a {@link Texture.Product} to read
 * @param indices three a triangle
 * @param flat whether to shade with each triangle's own normal
 */
public record Mesh(
        float[] positions,
        float @Nullable [] normals,
        float @Nullable [] uvs,
        float @Nullable [] secondUvs,
        float @Nullable [] colors,
        int[] indices,
        boolean flat)
        implements Geometry {
    /** Of triangles, and of vertices, in all of a scene's meshes; copies by instancing do not count. */
    public static final int MOST_ELEMENTS = (1 << 26) - 1;

    /** The square [-1, 1]^2 in the plane z = 0, facing +z, with UV growing along x and y. */
    public static final Mesh RECTANGLE = squares(0, new Vec3(1, 0, 0), new Vec3(0, 1, 0));

    /** The cube [-1, 1]^3, facing outwards, with the unit square of UV on each face. */
    public static final Mesh CUBE = squares(
            1,
            new Vec3(0, 0, 1),
            new Vec3(1, 0, 0),
            new Vec3(-1, 0, 0),
            new Vec3(0, 0, -1),
            new Vec3(0, 1, 0),
            new Vec3(0, 0, -1),
            new Vec3(0, 1, 0),
            new Vec3(1, 0, 0),
            new Vec3(0, 1, 0),
            new Vec3(0, 0, 1),
            new Vec3(0, -1, 0),
            new Vec3(1, 0, 0));

    public Mesh {
        int vertices = positions.length / 3;
        require(positions.length % 3 == 0 && indices.length % 3 == 0, "positions and indices come in threes");
        require(normals == null || normals.length == 3 * vertices, "there must be one normal for each vertex");
        for (int index : indices) {
            if (index < 0 || index >= vertices) {
                throw new InputException(
                        "a face uses vertex %d, but the mesh has %d vertices".formatted(index, vertices));
            }
        }
        requireFinite(positions, 3, "position");
        requireOptional(uvs, vertices, 2, "UV");
        requireOptional(secondUvs, vertices, 2, "second UV");
        requireOptional(colors, vertices, 4, "colour");
    }

    public Mesh(float[] positions, float @Nullable [] normals, float @Nullable [] uvs, int[] indices, boolean flat) {
        this(positions, normals, uvs, null, null, indices, flat);
    }

    public int vertexCount() {
        return positions.length / 3;
    }

    /** Where a transform takes the first vertex, which must exist. */
    public Vector3d firstVertex(Transform toWorld) {
        return toWorld.matrix().transformPosition(new Vector3d(positions));
    }

    public int triangleCount() {
        return indices.length / 3;
    }

    /** As long as the triangle is large, towards the side from which its corners run counter-clockwise. */
    public Vec3 areaVector(int triangle) {
        Vec3 first = Vec3.load(positions, 3 * indices[3 * triangle]);
        return Vec3.load(positions, 3 * indices[3 * triangle + 1])
                .minus(first)
                .cross(Vec3.load(positions, 3 * indices[3 * triangle + 2]).minus(first))
                .times(0.5f);
    }

    /** Without its normals, shaded flat. */
    public Mesh faceted() {
        return new Mesh(positions, null, uvs, secondUvs, colors, indices, true);
    }

    public Mesh deformed(float[] newPositions, float @Nullable [] newNormals) {
        return new Mesh(newPositions, newNormals, uvs, secondUvs, colors, indices, flat);
    }

    /** Other triangles, over copies of these of its vertices. */
    public Mesh over(int[] vertices, int[] newIndices) {
        return new Mesh(
                Objects.requireNonNull(gather(positions, 3, vertices)),
                gather(normals, 3, vertices),
                gather(uvs, 2, vertices),
                gather(secondUvs, 2, vertices),
                gather(colors, 4, vertices),
                newIndices,
                flat);
    }

    /** Without the vertices that no triangle uses. */
    public Mesh trimmed() {
        BitSet used = new BitSet();
        Arrays.stream(indices).forEach(used::set);
        if (used.cardinality() == vertexCount()) {
            return this;
        }
        int[] kept = used.stream().toArray();
        return over(
                kept,
                Arrays.stream(indices)
                        .map(index -> Arrays.binarySearch(kept, index))
                        .toArray());
    }

    private static float @Nullable [] gather(float @Nullable [] values, int stride, int[] vertices) {
        if (values == null) {
            return null;
        }
        float[] gathered = new float[stride * vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            System.arraycopy(values, stride * vertices[i], gathered, stride * i, stride);
        }
        return gathered;
    }

    private static void requireOptional(float @Nullable [] values, int vertices, int stride, String what) {
        if (values != null) {
            require(values.length == stride * vertices, "there must be one %s for each vertex", what);
            requireFinite(values, stride, what);
        }
    }

    private static void requireFinite(float[] values, int stride, String what) {
        for (int i = 0; i < values.length; i++) {
            if (!Float.isFinite(values[i])) {
                throw new InputException(
                        "the %s of vertex %d (counting from 0) is %s".formatted(what, i / stride, values[i]));
            }
        }
    }

    /** Squares given by pairs (dp/du, dp/dv) / 2. A cube's face looks along dp/dv x dp/du, the rectangle opposite. */
    private static Mesh squares(float distance, Vec3... tangents) {
        int count = tangents.length / 2;
        float[] positions = new float[12 * count];
        float[] normals = new float[12 * count];
        float[] uvs = new float[8 * count];
        int[] indices = new int[6 * count];
        for (int face = 0; face < count; face++) {
            Vec3 s = tangents[2 * face];
            Vec3 t = tangents[2 * face + 1];
            Vec3 normal = distance > 0 ? t.cross(s) : s.cross(t);
            for (int corner = 0; corner < 4; corner++) {
                int vertex = 4 * face + corner;
                int u = corner % 2;
                int v = corner / 2;
                normal.times(distance).plus(2 * u - 1, s).plus(2 * v - 1, t).store(positions, 3 * vertex);
                normal.store(normals, 3 * vertex);
                uvs[2 * vertex] = u;
                uvs[2 * vertex + 1] = v;
            }
            int first = 4 * face;
            int[] corners = Arrays.stream(new int[] {0, 1, 2, 3, 2, 1})
                    .map(c -> first + c)
                    .toArray();
            System.arraycopy(corners, 0, indices, 6 * face, 6);
        }
        return new Mesh(positions, normals, uvs, indices, true);
    }
}
