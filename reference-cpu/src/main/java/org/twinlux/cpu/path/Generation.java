package org.twinlux.cpu.path;

import java.util.Arrays;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.TriangleTable;
import org.twinlux.core.math.Var3;
import org.twinlux.cpu.rows.Row3;
import org.twinlux.cpu.rows.Rows;
import org.twinlux.cpu.trace.RayRows;
import org.twinlux.cpu.wide.Finishes;
import org.twinlux.cpu.wide.WideSurface;

/** The paths of a round that have cast a ray to one depth, with a list of those that wait for each kind of shading. */
final class Generation {
    /** Enough to fill some batches of each kind, and few enough for the second cache. */
    static final int PATHS = 8 * Rows.LANES;

    /** Between columns. It is no power of two, or they would all fall on the same lines of the cache. */
    private static final int STEP = PATHS + 16;

    private static final int ORIGIN = 0;
    private static final int DIRECTION = 3 * STEP;
    private static final int LOCAL = 6 * STEP;
    private static final int THROUGHPUT = 9 * STEP;
    private static final int PREVIOUS = 12 * STEP;
    private static final int SIDE = 15 * STEP;
    private static final int T_MAX = 18 * STEP;
    private static final int T = 19 * STEP;
    private static final int PDF = 20 * STEP;
    private static final int ETA_SQUARED = 21 * STEP;
    private static final int WORTH = 22 * STEP;

    private static final int INDEX = 0;
    private static final int TRIANGLE = STEP;
    private static final int PLACEMENT = 2 * STEP;
    private static final int FROM_TRIANGLE = 3 * STEP;
    private static final int FROM_PLACEMENT = 4 * STEP;

    /** By kind of finish, with the others last: the slots that wait, and their number. */
    final int[][] waiting = new int[Finishes.OTHER + 1][PATHS];

    final int[] counts = new int[Finishes.OTHER + 1];

    private final float[] floats = new float[WORTH + STEP];
    private final int[] ints = new int[FROM_PLACEMENT + STEP];
    private final int[] chosen = new int[Rows.LANES];
    private final TriangleTable triangles;
    private final int[] kinds;
    private final boolean hasSky;
    private final int lastDepth;
    private int size;
    private int depth;

    Generation(CompiledScene scene, Finishes finishes, int lastDepth) {
        triangles = scene.triangles();
        kinds = finishes.kinds;
        hasSky = scene.lights().sky() >= 0;
        this.lastDepth = lastDepth;
    }

    void start(int newDepth) {
        depth = newDepth;
        size = 0;
        Arrays.fill(counts, 0);
    }

    boolean isEmpty() {
        return size == 0;
    }

    /** Adds the lanes that have cast a ray. */
    void add(Batch batch) {
        RayRows rays = batch.rays;
        rays.origin.store(floats, ORIGIN + size, STEP);
        rays.direction.store(floats, DIRECTION + size, STEP);
        rays.local.store(floats, LOCAL + size, STEP);
        rays.tMax.store(floats, T_MAX + size);
        rays.t.store(floats, T + size);
        batch.throughput.store(floats, THROUGHPUT + size, STEP);
        batch.previous.store(floats, PREVIOUS + size, STEP);
        batch.side.store(floats, SIDE + size, STEP);
        batch.pdf.store(floats, PDF + size);
        batch.etaSquared.store(floats, ETA_SQUARED + size);
        batch.worth.store(floats, WORTH + size);
        int count = batch.rows.count;
        System.arraycopy(batch.indices, 0, ints, INDEX + size, count);
        System.arraycopy(rays.triangle, 0, ints, TRIANGLE + size, count);
        System.arraycopy(rays.placement, 0, ints, PLACEMENT + size, count);
        System.arraycopy(rays.fromTriangle, 0, ints, FROM_TRIANGLE + size, count);
        Arrays.fill(ints, FROM_PLACEMENT + size, FROM_PLACEMENT + size + count, -1);
        for (int lane = 0; lane < count; lane++) {
            if (rays.tMax.lanes[lane] > 0) {
                enlist(size + lane, rays.triangle[lane], rays.placement[lane]);
            }
        }
        size += count;
    }

    void add(Path path, int index) {
        put(ORIGIN, path.ray.origin);
        put(DIRECTION, path.ray.direction);
        put(LOCAL, path.hit.local);
        put(THROUGHPUT, path.throughput);
        put(PREVIOUS, path.previous);
        put(SIDE, path.side);
        floats[T_MAX + size] = path.ray.tMax;
        floats[T + size] = path.hit.t;
        floats[PDF + size] = path.pdf;
        floats[ETA_SQUARED + size] = path.etaSquared;
        floats[WORTH + size] = path.worth;
        ints[INDEX + size] = index;
        ints[TRIANGLE + size] = path.hit.triangle;
        ints[PLACEMENT + size] = path.hit.placement;
        ints[FROM_TRIANGLE + size] = path.ray.fromTriangle;
        ints[FROM_PLACEMENT + size] = path.ray.fromPlacement;
        enlist(size++, path.hit.triangle, path.hit.placement);
    }

    /** A path that can find no more light is dropped. */
    private void enlist(int slot, int triangle, int placement) {
        int kind = triangle < 0 || placement >= 0
                ? Finishes.OTHER
                : kinds[triangles.tag(triangle) >> TriangleTable.TAG_PART_SHIFT];
        boolean dark = kind == Finishes.OTHER ? (triangle & placement) < 0 && !hasSky : depth == lastDepth;
        if (!dark) {
            waiting[kind][counts[kind]++] = slot;
        }
    }

    /** Fills the batch's lanes from a list, with what shading a finish needs. */
    void load(int[] list, int first, Batch batch, WideSurface surface, Row3 incoming) {
        System.arraycopy(list, first, chosen, 0, batch.rows.count);
        for (int lane = 0; lane < batch.rows.count; lane++) {
            batch.indices[lane] = ints[INDEX + chosen[lane]];
            surface.triangles[lane] = ints[TRIANGLE + chosen[lane]];
        }
        surface.b1.gather(floats, chosen, LOCAL);
        surface.b2.gather(floats, chosen, LOCAL + STEP);
        incoming.gather(floats, chosen, DIRECTION, STEP);
        batch.throughput.gather(floats, chosen, THROUGHPUT, STEP);
        batch.etaSquared.gather(floats, chosen, ETA_SQUARED);
        batch.worth.gather(floats, chosen, WORTH);
        if (depth == 1) {
            batch.previous.gather(floats, chosen, PREVIOUS, STEP);
        }
        batch.depth = depth;
    }

    /** Returns the path's number in its round. */
    int load(int slot, Path path) {
        take(ORIGIN + slot, path.ray.origin);
        take(DIRECTION + slot, path.ray.direction);
        take(LOCAL + slot, path.hit.local);
        take(THROUGHPUT + slot, path.throughput);
        take(PREVIOUS + slot, path.previous);
        take(SIDE + slot, path.side);
        path.ray.tMax = floats[T_MAX + slot];
        path.hit.t = floats[T + slot];
        path.pdf = floats[PDF + slot];
        path.etaSquared = floats[ETA_SQUARED + slot];
        path.worth = floats[WORTH + slot];
        path.hit.triangle = ints[TRIANGLE + slot];
        path.hit.placement = ints[PLACEMENT + slot];
        path.ray.fromTriangle = ints[FROM_TRIANGLE + slot];
        path.ray.fromPlacement = ints[FROM_PLACEMENT + slot];
        path.depth = depth;
        path.crossings = 0;
        return ints[INDEX + slot];
    }

    private void put(int column, Var3 value) {
        floats[column + size] = value.x;
        floats[column + STEP + size] = value.y;
        floats[column + 2 * STEP + size] = value.z;
    }

    private void take(int at, Var3 value) {
        value.set(floats[at], floats[at + STEP], floats[at + 2 * STEP]);
    }
}
