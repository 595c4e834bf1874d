package org.twinlux.cpu.splat;

import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.SplatParameters;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.cpu.camera.Projection;

/** What photons are splatted into: pixels, or blocks of 2x2. Each has a near and a far point, which may be the same. */
final class Cells {
    /** Irradiance, then the weighted direction. */
    static final int SUMS = 6;

    /** Two for each cell: the near one, then the far one. */
    final int[] pixels;

    /** Their positions. */
    final float[] points;

    /** In fixed point. */
    final long[] sums;

    /** What a unit of irradiance adds to a sum. */
    float scale = 1;

    private final SplatPlan plan;

    Cells(SplatPlan plan) {
        this.plan = plan;
        pixels = new int[2 * plan.cells()];
        points = new float[6 * plan.cells()];
        sums = new long[SUMS * plan.cells()];
    }

    /** The irradiance from sum 0, or the direction from sum 3. */
    Vec3 sum(int cell, int first) {
        int at = SUMS * cell + first;
        return new Vec3((float) sums[at], (float) sums[at + 1], (float) sums[at + 2]).times(1 / scale);
    }

    /** Chooses the points of a row of cells. */
    void place(int row, Projection projection, float[] guide) {
        int width = plan.film().width();
        int shift = plan.cellShift();
        boolean alternate = plan.parameters().blockDepth() == SplatParameters.BlockDepth.ALTERNATE;
        for (int column = 0; column < plan.cellsX(); column++) {
            int near = (row * width + column) << shift;
            int far = near;
            for (int i = 1; i < 1 << (2 * shift); i++) {
                int pixel = Math.min(2 * row + i / 2, plan.film().height() - 1) * width
                        + Math.min(2 * column + i % 2, width - 1);
                // Depths that only rounding tells apart count as equal, so that both twins choose alike.
                near = depth(guide, pixel) < 0.9999f * depth(guide, near) ? pixel : near;
                far = depth(guide, pixel) > 1.0001f * depth(guide, far) ? pixel : far;
            }
            int turn = (row + column) % 2 == 0 ? near : far;
            int first = 2 * (row * plan.cellsX() + column);
            pixels[first] = alternate ? turn : near;
            pixels[first + 1] = alternate ? turn : far;
            for (int i = first; i < first + 2; i++) {
                projection
                        .toWorld(pixels[i] % width, pixels[i] / width, depth(guide, pixels[i]))
                        .store(points, 3 * i);
            }
        }
    }

    private static float depth(float[] guide, int pixel) {
        return guide[Plane.CHANNELS * pixel + 3];
    }
}
