package org.twinlux.cpu.svgf;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.HistoryParameters;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Reprojection;
import org.twinlux.core.svgf.Step;

/** Blends each sample into its history, after the optional checks that the light is still the same. */
final class Accumulator {
    private static final int CHANGE_RADIUS = 3;

    private final Grid grid;
    private final Guides<Quad> guides;
    private final Guides<Quad> old;
    private final Step.Temporal<Quad> step;
    private final HistoryParameters rules;
    private final History history;
    private final Var3 sum = new Var3();
    private final Var3 squares = new Var3();

    Accumulator(Grid grid, NoisyFrame frame, Guides<Quad> guides, Guides<Quad> old, Step.Temporal<Quad> step) {
        this.grid = grid;
        this.guides = guides;
        this.old = old;
        this.step = step;
        rules = step.rules();
        history = new History(grid, frame, guides, old, step);
    }

    void row(int y) {
        for (int x = 0; x < grid.width(); x++) {
            int at = grid.at(x, y);
            if (step.samples().w[at] == Step.ABSENT) {
                leave(at, Step.ABSENT, Reprojection.EMPTY);
                continue;
            }
            Reprojection how = history.find(x, y);
            if (history.length > 0 && rules.historyClamp() > 0) {
                clamp(x, y);
            }
            if (history.length > 1 && rules.changeDetection() > 0 && hasChanged(x, y)) {
                history.length = 1;
            }
            if (step.samples().w[at] >= 0) {
                blend(at);
            }
            store(at, how);
        }
    }

    /** Without a history, which is then all zeros, both weights are 1. */
    private void blend(int at) {
        History h = history;
        float alpha = (float) rules.alpha();
        if (h.length > 0 && rules.motionAlpha() > 0) {
            alpha = Math.max(alpha, Math.min(alpha + (float) rules.motionAlpha() * h.speed, 0.5f));
        }
        h.length = h.length < rules.maxHistory() ? h.length + 1 : rules.maxHistory();
        float ramp = 1 / h.length;
        float forColor = ramp > alpha ? ramp : alpha;
        float forMoments = ramp > (float) rules.momentsAlpha() ? ramp : (float) rules.momentsAlpha();
        Vec3 sample = step.samples().xyz(at);
        float luminance = sample.luminance();
        h.color.set(h.color.get().times(1 - forColor).plus(sample.times(forColor)));
        h.m1 = (1 - forMoments) * h.m1 + forMoments * luminance;
        h.m2 = (1 - forMoments) * h.m2 + forMoments * (luminance * luminance);
    }

    private void store(int at, Reprojection how) {
        History h = history;
        if (h.length == 0) {
            leave(at, Step.MISSING, how);
        } else {
            Vec3 color = h.color.get();
            step.target().set(at, color.x(), color.y(), color.z(), Floats.positive(h.m2 - h.m1 * h.m1));
            step.moments().set(at, h.m1, h.m2, h.length, how.ordinal());
        }
    }

    private void leave(int at, int mark, Reprojection why) {
        step.target().set(at, 0, 0, 0, mark);
        step.moments().set(at, 0, 0, 0, why.ordinal());
    }

    /** Limits the history to the spread of the 3x3 samples in YCoCg, and shortens it if that moves it by half. */
    private void clamp(int x, int y) {
        // Measured from the pixel's own sample, so that the variance does not cancel.
        Vec3 own = step.samples().xyz(grid.at(x, y));
        sum.set(Vec3.ZERO);
        squares.set(Vec3.ZERO);
        int count = 0;
        for (int tap = 0; tap < 9; tap++) {
            int u = x + tap % 3 - 1;
            int v = y + tap / 3 - 1;
            if (grid.contains(u, v) && step.samples().w[grid.at(u, v)] >= 0) {
                Vec3 offset = Colors.toYCoCg(step.samples().xyz(grid.at(u, v)).minus(own));
                sum.set(sum.get().plus(offset));
                squares.set(squares.get().plus(offset.times(offset)));
                count++;
            }
        }
        if (count < 2) {
            return;
        }
        Vec3 mean = sum.get().times(1f / count);
        Vec3 variance = squares.get().times(1f / count).minus(mean.times(mean));
        Vec3 spread = new Vec3(
                        Floats.safeSqrt(variance.x()), Floats.safeSqrt(variance.y()), Floats.safeSqrt(variance.z()))
                .times((float) rules.historyClamp());
        Vec3 before = Colors.toYCoCg(history.color.get().minus(own));
        Vec3 after = before.max(mean.minus(spread)).min(mean.plus(spread));
        if (Math.abs(after.x() - before.x())
                > 0.5f * Math.abs(Colors.toYCoCg(history.color.get()).x())) {
            history.length = 1;
        }
        history.color.set(own.plus(Colors.fromYCoCg(after)));
    }

    /** Compares the object's 7x7 samples with the first moments of as many old pixels. */
    private boolean hasChanged(int x, int y) {
        float id = guides.marks().x[grid.at(x, y)];
        // x is of the samples and y of the history; z counts.
        sum.set(Vec3.ZERO);
        squares.set(Vec3.ZERO);
        for (int dy = -CHANGE_RADIUS; dy <= CHANGE_RADIUS; dy++) {
            for (int dx = -CHANGE_RADIUS; dx <= CHANGE_RADIUS; dx++) {
                if (!grid.contains(x + dx, y + dy) || !grid.contains(history.nearX + dx, history.nearY + dy)) {
                    continue;
                }
                int at = grid.at(x + dx, y + dy);
                int then = grid.at(history.nearX + dx, history.nearY + dy);
                if (step.samples().w[at] >= 0
                        && step.oldMoments().z[then] > 0
                        && guides.marks().x[at] == id
                        && old.marks().x[then] == id) {
                    float now = step.samples().xyz(at).luminance();
                    float m1 = step.ratio() * step.oldMoments().x[then];
                    float m2 = step.ratio() * step.ratio() * step.oldMoments().y[then];
                    sum.set(sum.get().plus(new Vec3(now, m1, 1)));
                    squares.set(squares.get().plus(new Vec3(now * now, m2, 0)));
                }
            }
        }
        float count = sum.get().z();
        if (count < 2) {
            return false;
        }
        Vec3 mean = sum.get().times(1 / count);
        Vec3 variance = squares.get().times(1 / count).minus(mean.times(mean));
        // The floor lies above rounding, for light without noise.
        float larger = Math.max(Math.max(variance.x(), variance.y()), 1e-4f * mean.y() * mean.y());
        float weight = Math.max(1 / history.length, (float) rules.momentsAlpha());
        float standardError = Floats.sqrt(larger * (1 + weight) / count);
        return Math.abs(mean.x() - mean.y()) > (float) rules.changeDetection() * standardError;
    }
}
