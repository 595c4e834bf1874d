package org.twinlux.cpu.svgf;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.Guides;
import org.twinlux.core.svgf.HistoryParameters;
import org.twinlux.core.svgf.NoisyFrame;
import org.twinlux.core.svgf.Reprojection;
import org.twinlux.core.svgf.Step;

/** Finds a pixel's history, testing each tap by itself. Its taps lie anywhere, so it is scalar. */
final class History {
    /** A lighter tap is rounding in the motion, and must not shorten the history. */
    private static final float LEAST_TAP = 1e-3f;

    /** From this roughness on, a reflection moves with its surface. */
    private static final float ROUGH = 0.25f;

    private static final float FARTHEST = 1 << 20;

    final Var3 color = new Var3();
    float m1;
    float m2;

    /** 0 if there is no history. */
    float length;

    /** In pixels. */
    float speed;

    // The old pixel that lies nearest.
    int nearX;
    int nearY;

    private final Grid grid;
    private final NoisyFrame frame;
    private final Guides<Quad> guides;
    private final Guides<Quad> old;
    private final Step.Temporal<Quad> step;
    private final HistoryParameters rules;

    // What a tap must be like.
    private final Var3 normal = new Var3();
    private float id;
    private float roughness;
    private float depth;
    private float depthLimit;
    private float normalLimit;

    private float weight;

    History(Grid grid, NoisyFrame frame, Guides<Quad> guides, Guides<Quad> old, Step.Temporal<Quad> step) {
        this.grid = grid;
        this.frame = frame;
        this.guides = guides;
        this.old = old;
        this.step = step;
        rules = step.rules();
    }

    Reprojection find(int x, int y) {
        clear();
        if (step.ratio() == 0) {
            return fail(Reprojection.RESET);
        }
        expect(x, y);
        float motionX = motion(y * grid.width() + x, 0);
        float motionY = motion(y * grid.width() + x, 1);
        speed = Floats.sqrt(motionX * motionX + motionY * motionY);
        if (!(speed < FARTHEST)) {
            return fail(Reprojection.OFF_SCREEN);
        }
        float u = motionX - Floats.floor(motionX);
        float v = motionY - Floats.floor(motionY);
        int left = x + (int) Floats.floor(motionX);
        int top = y + (int) Floats.floor(motionY);
        nearX = u < 0.5f ? left : left + 1;
        nearY = v < 0.5f ? top : top + 1;
        for (int tap = 0; tap < 4; tap++) {
            takeTap(left + (tap & 1), top + (tap >> 1), ((tap & 1) == 0 ? 1 - u : u) * (tap < 2 ? 1 - v : v));
        }
        if (weight > 0 && weight >= (float) rules.minTapWeight()) {
            return succeed(Reprojection.BILINEAR);
        }
        clear();
        for (int tap = 0; rules.search() && tap < 9; tap++) {
            takeTap(nearX + tap % 3 - 1, nearY + tap / 3 - 1, 1);
        }
        if (weight > 0) {
            return succeed(Reprojection.SEARCH);
        }
        Reprojection nearest = judge(nearX, nearY);
        return fail(nearest == Reprojection.BILINEAR ? Reprojection.EMPTY : nearest);
    }

    private void expect(int x, int y) {
        int at = grid.at(x, y);
        int pixel = y * grid.width() + x;
        Quad marks = guides.marks();
        id = marks.x[at];
        roughness = marks.y[at];
        depth = frame.get(FramePlane.PREVIOUS_DEPTH, pixel, 0);
        normal.set(frame.vector(FramePlane.PREVIOUS_NORMAL, pixel));
        float slope = Floats.sqrt(marks.z[at] * marks.z[at] + marks.w[at] * marks.w[at]);
        depthLimit = (float) rules.depthTolerance() * (slope + (float) rules.depthMargin());
        if (rules.normalTest() == HistoryParameters.NormalTest.SLOPE) {
            // Differences within each 2x2 block, as a rasteriser takes them.
            Vec3 own = guides.surface().xyz(at);
            Vec3 across = guides.surface().xyz(grid.at(Math.min(x ^ 1, grid.width() - 1), y));
            Vec3 down = guides.surface().xyz(grid.at(x, Math.min(y ^ 1, grid.height() - 1)));
            normalLimit =
                    16 * (across.minus(own).abs().plus(down.minus(own).abs()).length() + 0.01f);
        }
    }

    private float motion(int pixel, int axis) {
        float surface = frame.get(FramePlane.MOTION, pixel, axis);
        return rules.specularMotion() && roughness < ROUGH
                ? Floats.mix(frame.get(FramePlane.SPECULAR_MOTION, pixel, axis), surface, roughness / ROUGH)
                : surface;
    }

    /** {@code BILINEAR} if the tap passes. */
    private Reprojection judge(int x, int y) {
        if (!grid.contains(x, y)) {
            return Reprojection.OFF_SCREEN;
        }
        int at = grid.at(x, y);
        if (step.oldMoments().z[at] == 0) {
            return Reprojection.EMPTY;
        }
        if (rules.idTest() && old.marks().x[at] != id) {
            return Reprojection.ID;
        }
        // A reflection's history lies elsewhere on the surface, at another depth.
        boolean sameDepth = !rules.specularMotion() || roughness >= ROUGH;
        if (rules.depthTest() && sameDepth && !(Math.abs(old.surface().w[at] - depth) <= depthLimit)) {
            return Reprojection.DEPTH;
        }
        Vec3 other = old.surface().xyz(at);
        boolean alike = switch (rules.normalTest()) {
            case DOT -> other.dot(normal.get()) >= (float) rules.minNormalDot();
            case SLOPE -> other.minus(normal.get()).length() <= normalLimit;
            case NONE -> true;
        };
        if (!alike) {
            return Reprojection.NORMAL;
        }
        float tolerance = (float) rules.roughnessTolerance();
        return tolerance < 1 && Math.abs(old.marks().y[at] - roughness) > tolerance
                ? Reprojection.ROUGHNESS
                : Reprojection.BILINEAR;
    }

    private void takeTap(int x, int y, float share) {
        if (share > LEAST_TAP && judge(x, y) == Reprojection.BILINEAR) {
            int at = grid.at(x, y);
            Quad moments = step.oldMoments();
            color.set(color.get().plus(step.history().xyz(at).times(share)));
            m1 += share * moments.x[at];
            m2 += share * moments.y[at];
            length = moments.z[at] < length ? moments.z[at] : length;
            weight += share;
        }
    }

    private void clear() {
        color.set(Vec3.ZERO);
        m1 = 0;
        m2 = 0;
        weight = 0;
        length = Float.MAX_VALUE;
    }

    private Reprojection succeed(Reprojection how) {
        float scale = step.ratio() / weight;
        color.set(color.get().times(scale));
        m1 *= scale;
        m2 *= scale * step.ratio();
        return how;
    }

    private Reprojection fail(Reprojection why) {
        length = 0;
        return why;
    }
}
