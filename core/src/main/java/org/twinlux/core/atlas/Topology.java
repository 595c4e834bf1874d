package org.twinlux.core.atlas;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.joml.Vector3d;
import org.joml.Vector3dc;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Vec3;

/**
 * How the triangles of one shape hang together. Faces are counted from 0, and their corners run counter-clockwise seen
 * from the front. Vertices in the same place are one. Two faces are neighbours if they alone share an edge and agree
 * on the front, so a non-manifold edge is a border.
 */
final class Topology {
    private record Key(Vec3 position, float u, float v) {}

    /** Decides whether a region may grow from one face to the next. */
    interface Link {
        boolean joins(int face, int neighbour);
    }

    private final TriangleTable table;
    private final int[] triangles;
    private final List<Key> keys = new ArrayList<>();
    private final int[] vertices;
    private final int[] neighbours;
    private final Vector3dc[] normals;
    private final double[] areas;

    /** With {@code uvs}, two floats for each vertex from {@code firstVertex} on, their seams are borders too. */
    Topology(TriangleTable table, int[] triangles, float @Nullable [] uvs, int firstVertex) {
        this.table = table;
        this.triangles = triangles;
        vertices = weld(uvs, firstVertex);
        neighbours = pairEdges();
        normals = new Vector3dc[triangles.length];
        areas = new double[triangles.length];
        for (int face = 0; face < triangles.length; face++) {
            Vector3d cross =
                    point(face, 1).sub(point(face, 0)).cross(point(face, 2).sub(point(face, 0)));
            areas[face] = cross.length() / 2;
            normals[face] = cross.normalize();
        }
    }

    private int[] weld(float @Nullable [] uvs, int firstVertex) {
        Map<Key, Integer> numbers = new HashMap<>();
        int[] welded = new int[3 * triangles.length];
        for (int i = 0; i < welded.length; i++) {
            int at = table.vertex(triangles[i / 3], storedCorner(i / 3, i % 3));
            int uv = 2 * (at / TriangleTable.VERTEX_STRIDE - firstVertex);
            // Adding zero turns -0 into 0.
            Vec3 position = Vec3.load(table.vertices(), at).plus(Vec3.ZERO);
            Key key = uvs == null ? new Key(position, 0, 0) : new Key(position, uvs[uv] + 0f, uvs[uv + 1] + 0f);
            welded[i] = numbers.computeIfAbsent(key, k -> keys.size());
            if (welded[i] == keys.size()) {
                keys.add(key);
            }
        }
        return welded;
    }

    private int[] pairEdges() {
        Map<Long, Integer> faceOfEdge = HashMap.newHashMap(vertices.length);
        for (int i = 0; i < vertices.length; i++) {
            faceOfEdge.merge(edge(vertices[i], vertex(i / 3, (i + 1) % 3)), i / 3, (one, other) -> -1);
        }
        int[] across = new int[vertices.length];
        Arrays.setAll(across, i -> {
            int next = vertex(i / 3, (i + 1) % 3);
            return faceOfEdge.getOrDefault(edge(vertices[i], next), -1) < 0
                    ? -1
                    : faceOfEdge.getOrDefault(edge(next, vertices[i]), -1);
        });
        return across;
    }

    /** Multiplying by an odd number keeps keys distinct, and spreads their hash codes. */
    private static long edge(int from, int to) {
        return ((long) from << 32 | to) * 0x9E3779B97F4A7C15L;
    }

    int count() {
        return triangles.length;
    }

    int triangle(int face) {
        return triangles[face];
    }

    /** The corner's number in the triangle table. */
    int storedCorner(int face, int corner) {
        return (table.tag(triangles[face]) & TriangleTable.TAG_CLOCKWISE) == 0 ? corner : (3 - corner) % 3;
    }

    int vertex(int face, int corner) {
        return vertices[3 * face + corner];
    }

    Vector3d point(int face, int corner) {
        Vec3 p = keys.get(vertex(face, corner)).position();
        return new Vector3d(p.x(), p.y(), p.z());
    }

    Vector3d center(int face) {
        return point(face, 0).add(point(face, 1)).add(point(face, 2)).div(3);
    }

    /** The given UVs of these faces, six numbers each. */
    double[] givenUvs(int[] faces) {
        double[] uvs = new double[6 * faces.length];
        Arrays.setAll(uvs, i -> {
            Key key = keys.get(vertex(faces[i / 6], i / 2 % 3));
            return i % 2 == 0 ? key.u() : key.v();
        });
        return uvs;
    }

    /** The face across an edge, or -1. */
    int neighbour(int face, int edge) {
        return neighbours[3 * face + edge];
    }

    Vector3dc normal(int face) {
        return normals[face];
    }

    double area(int face) {
        return areas[face];
    }

    /** The corners in the face's own plane, where the first is the origin: x of the second, x and y of the third. */
    double[] laidFlat(int face) {
        Vector3d e1 = point(face, 1).sub(point(face, 0));
        double length = e1.length();
        return new double[] {length, e1.dot(point(face, 2).sub(point(face, 0))) / length, 2 * areas[face] / length};
    }

    /** All the faces, as connected regions, each in ascending order. */
    List<int[]> regions(Link link) {
        List<int[]> regions = new ArrayList<>();
        boolean[] taken = new boolean[count()];
        int[] queue = new int[count()];
        for (int seed = 0; seed < count(); seed++) {
            if (taken[seed]) {
                continue;
            }
            int size = 0;
            queue[size++] = seed;
            taken[seed] = true;
            for (int i = 0; i < 3 * size; i++) {
                int next = neighbour(queue[i / 3], i % 3);
                if (next >= 0 && !taken[next] && link.joins(queue[i / 3], next)) {
                    taken[next] = true;
                    queue[size++] = next;
                }
            }
            regions.add(Arrays.stream(queue, 0, size).sorted().toArray());
        }
        return regions;
    }
}
