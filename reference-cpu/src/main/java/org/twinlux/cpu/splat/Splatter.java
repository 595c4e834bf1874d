package org.twinlux.cpu.splat;

import java.util.Arrays;
import java.util.function.Supplier;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.photon.KernelProfile;
import org.twinlux.core.splat.FixedPoint;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.Workers;

/** Adds photons to the cells within their kernels. Each task owns a band of rows, so no sum is shared. */
final class Splatter {
    private static final int PHOTONS_PER_TASK = 1024;
    private static final int BANDS_PER_THREAD = 4;

    private final PhotonStore store;
    private final Cells cells;

    /** Each photon's first row, and the one after its last. */
    private final int[] rows;

    Splatter(PhotonStore store, Cells cells, int capacity) {
        this.store = store;
        this.cells = cells;
        rows = new int[2 * capacity];
    }

    void splat(SplatFrame frame, Workers workers, int threads) {
        Supplier<Ellipsoid> kernels = () -> new Ellipsoid(frame, store);
        float[] peaks = new float[Math.ceilDiv(store.size(), PHOTONS_PER_TASK)];
        workers.run(peaks.length, kernels, (kernel, task) -> peaks[task] = survey(kernel, task * PHOTONS_PER_TASK));
        float peak = 0;
        for (float value : peaks) {
            peak = Math.max(peak, value);
        }
        cells.scale = FixedPoint.scale(peak, store.size());
        Arrays.fill(cells.sums, 0);
        SplatPlan plan = frame.plan();
        int band = Math.ceilDiv(plan.cellsY(), BANDS_PER_THREAD * threads);
        workers.run(
                Math.ceilDiv(plan.cellsY(), band),
                kernels,
                (kernel, task) -> fill(plan, kernel, task * band, (task + 1) * band));
    }

    /** Notes the rows of a task's photons, and returns their greatest irradiance. */
    private float survey(Ellipsoid kernel, int first) {
        float peak = 0;
        for (int i = first; i < Math.min(first + PHOTONS_PER_TASK, store.size()); i++) {
            boolean seen = kernel.fit(i);
            rows[2 * i] = kernel.top;
            rows[2 * i + 1] = seen ? kernel.bottom + 1 : 0;
            peak = seen ? Math.max(peak, kernel.irradiance.get().sum()) : peak;
        }
        return peak;
    }

    private void fill(SplatPlan plan, Ellipsoid kernel, int firstRow, int endRow) {
        int size = store.size();
        for (int i = 0; i < size; i++) {
            if (rows[2 * i] < endRow && rows[2 * i + 1] > firstRow && kernel.fit(i)) {
                for (int row = Math.max(kernel.top, firstRow); row < Math.min(kernel.bottom + 1, endRow); row++) {
                    fillRow(kernel, plan.profile(), row * plan.cellsX());
                }
            }
        }
    }

    private void fillRow(Ellipsoid kernel, KernelProfile profile, int firstCell) {
        for (int cell = firstCell + kernel.left; cell <= firstCell + kernel.right; cell++) {
            float t2 = kernel.distanceSquared(Vec3.load(cells.points, 6 * cell), Vec3.load(cells.points, 6 * cell + 3));
            if (t2 < 1) {
                Vec3 light = kernel.irradiance.get().times(cells.scale).times(profile.weight(t2));
                add(Cells.SUMS * cell, light);
                add(Cells.SUMS * cell + 3, kernel.photon.wi.get().times(light.sum()));
            }
        }
    }

    private void add(int at, Vec3 value) {
        cells.sums[at] += (long) Math.rint(value.x());
        cells.sums[at + 1] += (long) Math.rint(value.y());
        cells.sums[at + 2] += (long) Math.rint(value.z());
    }
}
