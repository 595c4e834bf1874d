package org.twinlux.cpu.svgf;

import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.Channel;
import org.twinlux.core.svgf.FilterPlan;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Signal;
import org.twinlux.core.svgf.Step;

/** Makes a channel's samples from the frame's signals, and clamps the fireflies among them. */
final class Gatherer {
    private final Grid grid;
    private final NoisyFrame frame;
    private final Step.Gather<Quad> step;
    private final Signal[] signals;
    private final Channel.Modulation modulation;
    private final float floor;
    private final float ratio;
    private final Var3 sample = new Var3();

    Gatherer(FilterPlan plan, Grid grid, NoisyFrame frame, Step.Gather<Quad> step) {
        this.grid = grid;
        this.frame = frame;
        this.step = step;
        signals = step.channel().signals().toArray(Signal[]::new);
        modulation = step.channel().modulation();
        floor = (float) plan.parameters().input().albedoFloor();
        ratio = (float) plan.parameters().input().fireflyRatio();
    }

    void row(int y) {
        for (int x = 0; x < grid.width(); x++) {
            float limit = ratio > 0 ? ratio * brightestNeighbour(x, y) : Float.POSITIVE_INFINITY;
            limit = step.limit() > 0 ? Math.min(limit, step.limit()) : limit;
            int state = gather(y * grid.width() + x);
            if (state < 0) {
                step.target().set(grid.at(x, y), 0, 0, 0, state);
            } else {
                Vec3 color = sample.get();
                float luminance = color.luminance();
                float scale = luminance > limit ? limit / luminance : 1;
                float removed = luminance > limit ? luminance - limit : 0;
                step.target().set(grid.at(x, y), scale * color.x(), scale * color.y(), scale * color.z(), removed);
            }
        }
    }

    /** Infinite if none has a sample. */
    private float brightestNeighbour(int x, int y) {
        float brightest = -1;
        for (int v = y - 1; v <= y + 1; v++) {
            for (int u = x - 1; u <= x + 1; u++) {
                if ((u != x || v != y) && grid.contains(u, v) && gather(v * grid.width() + u) == 0) {
                    brightest = Math.max(brightest, Math.max(sample.get().luminance(), 0));
                }
            }
        }
        return brightest < 0 ? Float.POSITIVE_INFINITY : brightest;
    }

    /** Sets the sample and returns 0, or else the mark of a pixel without one. */
    private int gather(int pixel) {
        int state = Step.ABSENT;
        sample.set(Vec3.ZERO);
        if (!(frame.get(FramePlane.DEPTH, pixel, 0) > 0)) {
            return state;
        }
        for (Signal signal : signals) {
            Vec3 albedo = frame.vector(signal.albedo(), pixel);
            if (albedo.x() > 0 || albedo.y() > 0 || albedo.z() > 0) {
                if (!frame.isSampled(signal.plane(), pixel)) {
                    return Step.MISSING;
                }
                Vec3 light = frame.vector(signal.plane(), pixel);
                if (modulation == Channel.Modulation.ALBEDO) {
                    sample.set(sample.get().plus(light));
                } else {
                    sample.set(sample.get().plus(light.times(albedo)));
                }
                state = 0;
            }
        }
        if (modulation == Channel.Modulation.BOTH_ALBEDOS) {
            sample.set(sample.get().over(Colors.bothAlbedos(frame, pixel, floor)));
        }
        return state;
    }
}
