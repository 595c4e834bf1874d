package org.twinlux.core.mesh;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.joml.Vector3d;

/** Cuts concave polygons into triangles, by clipping one ear after another. */
final class Ears {
    /** The work grows with the square of the corners, or worse. */
    private static final int MOST_CORNERS = 4096;

    private final float[] positions;
    private final int[] indices;
    private final Vector3d normal = new Vector3d();
    private final Vector3d edge = new Vector3d();

    Ears(float[] positions, int[] indices) {
        this.positions = positions;
        this.indices = indices;
    }

    /** Replaces the fan that begins at {@code start} with as many other triangles, if any of its own faces backwards. */
    void recutIfConcave(int start, int corners) {
        int end = start + 3 * (corners - 2);
        normal.zero();
        for (int at = start; at < end; at += 3) {
            normal.add(cross(indices[at], indices[at + 1], indices[at + 2]));
        }
        boolean folded = false;
        for (int at = start; at < end; at += 3) {
            folded |= turn(indices[at], indices[at + 1], indices[at + 2]) < -1e-6 * normal.lengthSquared();
        }
        if (folded) {
            require(corners <= MOST_CORNERS, "a concave face has %s corners; the limit is %s", corners, MOST_CORNERS);
            List<Integer> ring = new ArrayList<>(List.of(indices[start], indices[start + 1]));
            for (int at = start + 2; at < end; at += 3) {
                ring.add(indices[at]);
            }
            clip(ring, start);
        }
    }

    /** A polygon that crosses itself may have no ear; the rest of it is then cut as it comes. */
    private void clip(List<Integer> ring, int start) {
        int tip = 1;
        int failures = 0;
        boolean tangled = false;
        for (int at = start; ring.size() >= 3; ) {
            tip %= ring.size();
            int a = ring.get((tip + ring.size() - 1) % ring.size());
            int b = ring.get(tip);
            int c = ring.get((tip + 1) % ring.size());
            tangled |= failures >= ring.size();
            if (tangled || ring.size() == 3 || isEar(a, b, c, ring)) {
                indices[at++] = a;
                indices[at++] = b;
                indices[at++] = c;
                ring.remove(/* index */ tip);
                tip += ring.size() - 1;
                failures = 0;
            } else {
                tip++;
                failures++;
            }
        }
    }

    private boolean isEar(int a, int b, int c, List<Integer> ring) {
        return turn(a, b, c) > 0
                && ring.stream()
                        .noneMatch(p -> turn(a, b, p) >= 0
                                && turn(b, c, p) >= 0
                                && turn(c, a, p) >= 0
                                && !coincide(p, a)
                                && !coincide(p, b)
                                && !coincide(p, c));
    }

    private boolean coincide(int a, int b) {
        return Arrays.equals(positions, 3 * a, 3 * a + 3, positions, 3 * b, 3 * b + 3);
    }

    private double turn(int a, int b, int c) {
        return cross(a, b, c).dot(normal);
    }

    /** It holds until the next call. */
    private Vector3d cross(int a, int b, int c) {
        return edge.set(span(a, b, 0), span(a, b, 1), span(a, b, 2)).cross(span(a, c, 0), span(a, c, 1), span(a, c, 2));
    }

    private double span(int from, int to, int axis) {
        return (double) positions[3 * to + axis] - positions[3 * from + axis];
    }
}
