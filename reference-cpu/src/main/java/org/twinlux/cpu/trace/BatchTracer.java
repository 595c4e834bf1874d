package org.twinlux.cpu.trace;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.Part;
import org.twinlux.cpu.rows.Row;
import org.twinlux.cpu.rows.Rows;

/** Casts rows of rays, and finds what a {@link Tracer} would. Rays go in packets if they keep together, or the scene is tiny. */
public final class BatchTracer {
    /** Up to this many triangles, a packet of any rays is sooner tested against all than each ray is led to a few. */
    private static final int FEW_TRIANGLES = 4 * Lanes.WIDTH;

    private static final int FEW_PLACEMENTS = 8;

    private final Rows rows;
    private final CompiledScene scene;
    private final Tracer tracer;
    private final PacketTest test;
    private final PacketWalk walk;
    private final boolean hasPackets;
    private final boolean tiny;
    private final boolean opaque;

    /** Whether all placements are spheres, and few enough to test without their tree. */
    private final boolean fewSpheres;

    private final Row met;
    private final int[] everyTriangle;
    private final Ray ray = new Ray();
    private final Hit hit = new Hit();

    public BatchTracer(Rows rows, WideScene wide) {
        this.rows = rows;
        scene = wide.compiled();
        tracer = new Tracer(wide);
        float[] triangles = wide.packetTriangles();
        test = new PacketTest(triangles);
        walk = new PacketWalk(test);
        int count = triangles.length / PacketTest.TRIANGLE_STRIDE;
        hasPackets = count > 0 || scene.trees().getFirst().nodes() == 0;
        tiny = hasPackets && count <= FEW_TRIANGLES && scene.placements().size() <= FEW_PLACEMENTS;
        opaque = tiny && scene.parts().stream().noneMatch(Part::masked);
        fewSpheres = scene.placements().size() <= FEW_PLACEMENTS
                && scene.placements().stream().allMatch(WideSpheres::isSphere);
        met = new Row(rows);
        everyTriangle = IntStream.range(0, tiny ? count : 0).toArray();
    }

    /** Sets the hit of each lane that has a ray. */
    public void nearest(RayRows rays, boolean coherent) {
        if (tiny || (coherent && hasPackets)) {
            castPackets(rays, coherent, false);
            return;
        }
        for (int lane = 0; lane < rows.count; lane++) {
            if (rays.tMax.lanes[lane] > 0) {
                rays.get(lane, ray);
                tracer.nearest(ray, hit);
                rays.set(lane, hit);
            }
        }
    }

    /** For each lane: 1 if its ray is clear, -1 if only masks are in the way, and 0 if it is blocked or there is none. */
    public void visibility(RayRows rays, Row clear) {
        if (opaque) {
            castPackets(rays, false, true);
            for (int lane = 0; lane < rows.count; lane++) {
                clear.lanes[lane] = (rays.triangle[lane] & rays.placement[lane]) >>> 31;
            }
            clear.set(clear.where(rays.tMax));
            return;
        }
        clear.fill(0);
        for (int lane = 0; lane < rows.count; lane++) {
            if (rays.tMax.lanes[lane] > 0) {
                rays.get(lane, ray);
                Tracer.Visibility found = tracer.visibility(ray);
                clear.lanes[lane] = found == Tracer.Visibility.CLEAR ? 1 : found == Tracer.Visibility.MASKED ? -1 : 0;
            }
        }
    }

    private void castPackets(RayRows rays, boolean coherent, boolean shadows) {
        int size = Lanes.FLOATS.length();
        Arrays.fill(rays.tMax.lanes, rows.count, Math.ceilDiv(rows.count, size) * size, 0);
        for (int first = 0; first < rows.count; first += size) {
            test.aim(rays, first, shadows);
            if (coherent || !fewSpheres) {
                walk.aim(rays, first);
            }
            if (coherent) {
                var _ = walk.walk(scene.trees().getFirst(), true);
            } else {
                test.meet(everyTriangle, 0, everyTriangle.length);
            }
            test.report(rays, first);
            for (int lanes = fewSpheres ? 0 : walk.walk(scene.placementTree(), false); lanes != 0; lanes &= lanes - 1) {
                castPlacements(rays, first + Integer.numberOfTrailingZeros(lanes), shadows);
            }
        }
        if (fewSpheres && !scene.placements().isEmpty()) {
            castSpheres(rays, shadows);
        }
    }

    /** The scalar code settles the few rays that meet one. */
    private void castSpheres(RayRows rays, boolean shadows) {
        met.fill(0);
        for (int i = 0; i < scene.placements().size(); i++) {
            WideSpheres.mark(rows, scene.placements().get(i).frame(), rays, met);
        }
        for (int lane = 0; lane < rows.count; lane++) {
            if (met.lanes[lane] > 0) {
                castPlacements(rays, lane, shadows);
            }
        }
    }

    private void castPlacements(RayRows rays, int lane, boolean shadow) {
        if (rays.tMax.lanes[lane] > 0 && !(shadow && rays.triangle[lane] >= 0)) {
            rays.get(lane, ray);
            rays.get(lane, hit);
            if (tracer.castPlacementsAlone(ray, hit, shadow)) {
                hit.placement = 0;
            }
            rays.set(lane, hit);
        }
    }
}
