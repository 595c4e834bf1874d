package org.twinlux.core.compile;

import static org.twinlux.core.compile.TriangleTable.TRIANGLE_STRIDE;
import static org.twinlux.core.compile.TriangleTable.VERTEX_NORMAL;
import static org.twinlux.core.compile.TriangleTable.VERTEX_STRIDE;
import static org.twinlux.core.compile.TriangleTable.VERTEX_UV;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.joml.Matrix3d;
import org.joml.Vector3d;
import org.twinlux.core.InputException;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.scene.Mesh;
import org.twinlux.core.scene.Shape;
import org.twinlux.core.scene.Transform;

/** Appends transformed meshes to a {@link TriangleTable}, mending what would give NaNs. */
final class MeshCompiler {
    /** Coordinates beyond this, or areas below the next, overflow or vanish when squared in single precision. */
    private static final double MAX_COORDINATE = 1e9;

    private static final double MIN_AREA = 1e-18;

    private final float[] vertices;
    private final int[] triangles;
    private final Repair dropped = new Repair("dropped %d triangles of no area, the first in %s");
    private final Repair flattened = new Repair("shaded %d triangles flat for lack of usable normals, the first in %s");
    private final Map<Integer, Integer> firstVertices = new HashMap<>();
    private int vertexCount;
    private int triangleCount;

    /** With room for the meshes among these shapes. */
    MeshCompiler(List<Shape> shapes) {
        long vertexTotal = 0;
        long triangleTotal = 0;
        for (Shape shape : shapes) {
            if (shape.geometry() instanceof Mesh mesh) {
                vertexTotal += mesh.vertexCount() + Part.extras(shape);
                triangleTotal += mesh.triangleCount();
            }
        }
        InputException.require(
                Math.max(vertexTotal, triangleTotal) <= Mesh.MOST_ELEMENTS,
                "over 67 million triangles or vertices need instancing");
        vertices = new float[VERTEX_STRIDE * (int) vertexTotal];
        triangles = new int[TRIANGLE_STRIDE * (int) triangleTotal];
    }

    int triangleCount() {
        return triangleCount;
    }

    TriangleTable table() {
        return new TriangleTable(vertices, Arrays.copyOf(triangles, TRIANGLE_STRIDE * triangleCount), firstVertices);
    }

    List<String> repairs() {
        List<String> repairs = new ArrayList<>();
        dropped.report(repairs);
        flattened.report(repairs);
        return repairs;
    }

    /** {@code tag} holds the part's number and whether it is masked. */
    void add(Shape shape, Mesh mesh, Transform toWorld, int tag) {
        int first = vertexCount;
        firstVertices.put(tag >> TriangleTable.TAG_PART_SHIFT, first);
        vertexCount += mesh.vertexCount();
        addVertices(shape, mesh, toWorld, first);
        if (mesh.normals() == null && !mesh.flat()) {
            sumAngleWeightedNormals(mesh, first);
        }
        for (int vertex = first; vertex < vertexCount; vertex++) {
            Vec3 unit = normal(vertex).normalized().times(shape.flipNormals() ? -1 : 1);
            (unit.isFinite() ? unit : Vec3.ZERO).store(vertices, VERTEX_STRIDE * vertex + VERTEX_NORMAL);
        }
        addExtras(mesh, Part.extras(shape));
        int[] indices = mesh.indices();
        int meshTag = tag | (mesh.uvs() != null ? TriangleTable.TAG_HAS_UV : 0);
        for (int i = 0; i < indices.length; i += 3) {
            addTriangle(shape, mesh, first + indices[i], first + indices[i + 1], first + indices[i + 2], meshTag);
        }
    }

    private void addVertices(Shape shape, Mesh mesh, Transform toWorld, int first) {
        // The cofactors are the inverse transpose up to scale, and exist even if a flat mesh's thickness is scaled to
        // 0.
        Matrix3d normalMatrix = toWorld.matrix().cofactor3x3(new Matrix3d()).scale(toWorld.determinant() < 0 ? -1 : 1);
        float[] normals = mesh.normals();
        float[] uvs = mesh.uvs();
        Vector3d v = new Vector3d();
        for (int i = 0; i < mesh.vertexCount(); i++) {
            int at = VERTEX_STRIDE * (first + i);
            toWorld.matrix().transformPosition(load(mesh.positions(), 3 * i, v));
            if (!(v.length() < MAX_COORDINATE)) {
                throw new InputException(shape.name() + " has a vertex more than 1e9 units from the rest of the scene");
            }
            Vec3.of(v.x, v.y, v.z).store(vertices, at);
            if (normals != null) {
                normalMatrix.transform(load(normals, 3 * i, v)).normalize();
                Vec3.of(v.x, v.y, v.z).store(vertices, at + VERTEX_NORMAL);
            }
            if (uvs != null) {
                System.arraycopy(uvs, 2 * i, vertices, at + VERTEX_UV, 2);
            }
        }
    }

    /** A mesh without colours is white, and one without a second UV set repeats its first. */
    private void addExtras(Mesh mesh, int count) {
        float[] colors = mesh.colors();
        float[] uvs = mesh.secondUvs() != null ? mesh.secondUvs() : mesh.uvs();
        for (int i = 0; i < count; i++) {
            int at = VERTEX_STRIDE * vertexCount++;
            for (int channel = 0; channel < 4; channel++) {
                vertices[at + channel] = colors == null ? 1 : colors[4 * i + channel];
            }
            if (uvs != null) {
                System.arraycopy(uvs, 2 * i, vertices, at + VERTEX_UV, 2);
            }
        }
    }

    private void sumAngleWeightedNormals(Mesh mesh, int first) {
        int[] indices = mesh.indices();
        for (int i = 0; i < indices.length; i++) {
            int face = i - i % 3;
            int a = VERTEX_STRIDE * (first + indices[i]);
            int b = VERTEX_STRIDE * (first + indices[face + (i + 1) % 3]);
            int c = VERTEX_STRIDE * (first + indices[face + (i + 2) % 3]);
            Vector3d normal = cross(vertices, a, b, c);
            double sine = normal.length();
            if (sine > 0) {
                normal.mul(Math.atan2(sine, edge(vertices, a, b).dot(edge(vertices, a, c))) / sine);
                Vec3.load(vertices, a + VERTEX_NORMAL)
                        .plus(Vec3.of(normal.x, normal.y, normal.z))
                        .store(vertices, a + VERTEX_NORMAL);
            }
        }
    }

    private void addTriangle(Shape shape, Mesh mesh, int a, int b, int c, int meshTag) {
        Vector3d face = cross(vertices, VERTEX_STRIDE * a, VERTEX_STRIDE * b, VERTEX_STRIDE * c);
        if (face.length() < MIN_AREA) {
            dropped.count(shape);
            return;
        }
        boolean usable = normal(a).lengthSquared()
                        * normal(b).lengthSquared()
                        * normal(c).lengthSquared()
                > 0;
        if (!usable && !mesh.flat()) {
            flattened.count(shape);
        }
        Vec3 mean = normal(a).plus(normal(b)).plus(normal(c));
        boolean clockwise =
                (usable && mesh.normals() != null) ? face.dot(mean.x(), mean.y(), mean.z()) < 0 : shape.flipNormals();
        int at = TRIANGLE_STRIDE * triangleCount++;
        triangles[at] = a;
        triangles[at + 1] = b;
        triangles[at + 2] = c;
        triangles[at + 3] = meshTag
                | (clockwise ? TriangleTable.TAG_CLOCKWISE : 0)
                | (usable && !mesh.flat() ? TriangleTable.TAG_SMOOTH : 0);
    }

    private Vec3 normal(int vertex) {
        return Vec3.load(vertices, VERTEX_STRIDE * vertex + VERTEX_NORMAL);
    }

    /** (b - a) x (c - a), for the positions at three offsets. */
    static Vector3d cross(float[] vertices, int a, int b, int c) {
        return edge(vertices, a, b).cross(edge(vertices, a, c));
    }

    private static Vector3d edge(float[] vertices, int from, int to) {
        return load(vertices, to, new Vector3d()).sub(vertices[from], vertices[from + 1], vertices[from + 2]);
    }

    private static Vector3d load(float[] values, int at, Vector3d into) {
        return into.set(values[at], values[at + 1], values[at + 2]);
    }

    private static final class Repair {
        private final String format;
        private int count;
        private String firstShape = "";

        Repair(String format) {
            this.format = format;
        }

        void count(Shape shape) {
            if (count++ == 0) {
                firstShape = shape.name();
            }
        }

        void report(List<String> repairs) {
            if (count > 0) {
                repairs.add(String.format(Locale.ROOT, format, count, firstShape));
            }
        }
    }
}
