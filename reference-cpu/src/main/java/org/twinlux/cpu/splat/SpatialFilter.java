package org.twinlux.cpu.splat;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;

/** One level of the a-trous filter. What it takes away is clipped to the spread under its taps, and given back last. */
final class SpatialFilter implements PixelPass {
    private static final float[] B3_SPLINE = {1, 4, 6, 4, 1};

    private final SplatPlan plan;
    private final SplatPlan.Level level;
    private final Planes<float[]> planes;
    private final float[] source;
    private final float[] sourceDirection;
    private final Edges edges;

    /** Sums of differences from the centre, whose variance loses no digits. */
    private final Var3 offsets = new Var3();

    private final Var3 squares = new Var3();
    private final Var3 direction = new Var3();

    SpatialFilter(SplatFrame frame, Planes<float[]> planes, SplatPlan.Level level) {
        plan = frame.plan();
        this.level = level;
        this.planes = planes;
        source = planes.get(level.source());
        sourceDirection = planes.get(level.source().direction());
        edges = new Edges(frame, planes);
    }

    @Override
    public void run(int x, int y, int at) {
        float scale = 1 / gather(x, y, at);
        Vec3 mean = offsets.get().times(scale);
        Vec3 variance = squares.get().times(scale).minus(mean.times(mean));
        Vec3 detail =
                new Vec3(clip(-mean.x(), variance.x()), clip(-mean.y(), variance.y()), clip(-mean.z(), variance.z()));
        float[] details = planes.get(Plane.DETAIL);
        if (level.spacing() > 1) {
            detail = detail.plus(Vec3.load(details, at));
        }
        detail.store(details, at);
        Vec3 smooth = Vec3.load(source, at).plus(mean);
        Vec3 result = level.last() ? smooth.plus(detail) : smooth;
        float[] target = planes.get(level.target());
        result.plus(result.abs()).times(0.5f).store(target, at);
        target[at + 3] = source[at + 3];
        direction.get().times(scale).store(planes.get(level.target().direction()), at);
    }

    /** Returns the sum of the weights. */
    private float gather(int x, int y, int at) {
        int width = plan.film().width();
        Vec3 center = Vec3.load(source, at);
        edges.moveTo(at);
        offsets.fill(0);
        squares.fill(0);
        direction.fill(0);
        float total = 0;
        for (int i = 0; i < 25; i++) {
            int dx = (i % 5 - 2) * level.spacing();
            int dy = (i / 5 - 2) * level.spacing();
            if (x + dx >= 0
                    && x + dx < width
                    && y + dy >= 0
                    && y + dy < plan.film().height()) {
                int tap = at + Plane.CHANNELS * (dy * width + dx);
                float weight = B3_SPLINE[i % 5] * B3_SPLINE[i / 5] * edges.alongSlope(tap, dx, dy);
                Vec3 offset = Vec3.load(source, tap).minus(center);
                offsets.add(offset.times(weight));
                squares.add(offset.times(offset).times(weight));
                direction.add(Vec3.load(sourceDirection, tap).times(weight));
                total += weight;
            }
        }
        return total;
    }

    private float clip(float detail, float variance) {
        float bound = (float) plan.parameters().gamma() * Floats.safeSqrt(variance);
        return Math.min(Math.max(detail, -bound), bound);
    }
}
