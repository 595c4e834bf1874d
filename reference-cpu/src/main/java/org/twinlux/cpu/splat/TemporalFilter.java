package org.twinlux.cpu.splat;

import org.twinlux.core.math.Var3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;

/** Interpolates the cells of a pixel's own surface, and blends them with the last frame. */
final class TemporalFilter implements PixelPass {
    /** Where no cell matches, the interpolation is plainly bilinear. */
    private static final float MIN_MATCH = 1e-6f;

    private final SplatPlan plan;
    private final Planes<float[]> planes;
    private final Cells cells;
    private final PhotonStore photons;
    private final Edges edges;
    private final History history;
    private final Var3 irradiance = new Var3();
    private final Var3 direction = new Var3();

    TemporalFilter(SplatFrame frame, Planes<float[]> planes, Cells cells, PhotonStore photons) {
        plan = frame.plan();
        this.planes = planes;
        this.cells = cells;
        this.photons = photons;
        edges = new Edges(frame, planes);
        history = new History(frame, planes);
    }

    @Override
    public void run(int x, int y, int at) {
        if (plan.parameters().halfResolution()) {
            upsample(x, y, at);
        } else {
            irradiance.set(cells.sum(at / Plane.CHANNELS, 0));
            direction.set(cells.sum(at / Plane.CHANNELS, 3));
        }
        irradiance.get().store(planes.get(Plane.SPLATTED), at);
        planes.get(Plane.SPLATTED)[at + 3] = photons.countAround(x, y);
        float[] old = planes.get(Plane.OLD_IRRADIANCE);
        history.find(x, y, at, old, (float) plan.parameters().history());
        history.blend(irradiance.get(), old, planes.get(Plane.TEMPORAL), at);
        history.blend(direction.get(), planes.get(Plane.OLD_DIRECTION), planes.get(Plane.TEMPORAL_DIRECTION), at);
    }

    private void upsample(int x, int y, int at) {
        edges.moveTo(at);
        irradiance.fill(0);
        direction.fill(0);
        float total = 0;
        for (int i = 0; i < 4; i++) {
            int column = Math.clamp(x / 2 + (i & 1) * (2 * (x & 1) - 1), 0, plan.cellsX() - 1);
            int row = Math.clamp(y / 2 + (i >> 1) * (2 * (y & 1) - 1), 0, plan.cellsY() - 1);
            int cell = row * plan.cellsX() + column;
            float match = Math.min(match(cells.pixels[2 * cell], x, y), match(cells.pixels[2 * cell + 1], x, y));
            float weight = (3 - 2 * (i & 1)) * (3 - 2 * (i >> 1)) * (match + MIN_MATCH);
            irradiance.add(cells.sum(cell, 0).times(weight));
            direction.add(cells.sum(cell, 3).times(weight));
            total += weight;
        }
        irradiance.scale(1 / total);
        direction.scale(1 / total);
    }

    private float match(int pixel, int x, int y) {
        int width = plan.film().width();
        int row = pixel / width;
        return edges.inPlane(planes.get(Plane.GUIDE), Plane.CHANNELS * pixel, pixel % width - x, row - y);
    }
}
