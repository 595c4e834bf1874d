package org.twinlux.core.splat;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Shots;
import org.twinlux.core.method.SteppedRun;

/**
 * The bookkeeping of a splatter's run. A twin supplies the passes.
 *
 * @param <T> what the twin keeps a plane in
 */
public abstract class SplatRun<T> extends SteppedRun {
    private static final int MAX_FRAMES = 1 << 24;

    protected final SplatPlan plan;
    protected final Planes<T> planes;

    private final Shots shots;
    private long droppedPhotons;
    private @Nullable SplatFrame last;

    protected SplatRun(Job job, SplatPlan plan, Planes<T> planes) {
        super(job);
        this.plan = plan;
        this.planes = planes;
        shots = new Shots(job, job.film());
    }

    /** Runs every {@link Pass}. */
    protected abstract Cost render(SplatFrame frame);

    protected abstract float[] read(T plane);

    protected abstract void write(T plane, float[] values);

    protected abstract void clear(T plane);

    /** Counts photons whose power was NaN or infinite. */
    protected final void drop(long photons) {
        droppedPhotons += photons;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // frames in which nothing moves share their tables
    protected final Cost take(int start, int end) {
        require(end <= MAX_FRAMES, "a run can take up to %d frames", MAX_FRAMES);
        Cost cost = Cost.NONE;
        for (int index = start; index < end; index++) {
            Shots.Shot shot = shots.at(index);
            last = last != null && last.motion() == shot.motion()
                    ? last.at(seed(), index)
                    : SplatFrame.of(plan, seed(), index, shot);
            if (index > 0 && shots.cutAt(index)) {
                // The sums behind average=true go on.
                SplatLayers.lasting(plan, false).stream()
                        .filter(plane -> plane != Plane.SUM && plane != Plane.SUM_ERROR)
                        .forEach(plane -> clear(planes.get(plane)));
            }
            planes.age(plan);
            cost = cost.plus(render(last));
        }
        return cost;
    }

    @Override
    public final Layers layers() {
        return shown().layers(steps(), job().allLayers());
    }

    @Override
    public final NonFinite nonFinite() {
        return shown().nonFinite(droppedPhotons);
    }

    private SplatLayers shown() {
        return new SplatLayers(plan, plane -> read(planes.get(plane)));
    }

    @Override
    protected final void clear() {
        droppedPhotons = 0;
        lasting().forEach(this::clear);
    }

    @Override
    protected final long ownBytes() {
        return Long.BYTES + planeBytes();
    }

    @Override
    protected final void saveOwn(ByteBuffer to) {
        var floats = to.putLong(droppedPhotons).asFloatBuffer();
        lasting().forEach(plane -> floats.put(read(plane)));
    }

    @Override
    protected final void restoreOwn(ByteBuffer from) {
        requireOwnBytes(from);
        droppedPhotons = from.getLong();
        var floats = from.asFloatBuffer();
        for (T plane : lasting()) {
            float[] values = new float[Plane.CHANNELS * plan.film().pixels()];
            floats.get(values);
            write(plane, values);
        }
    }

    private long planeBytes() {
        return (long) Float.BYTES
                * Plane.CHANNELS
                * plan.film().pixels()
                * lasting().size();
    }

    private List<T> lasting() {
        return SplatLayers.lasting(plan, job().allLayers()).stream()
                .map(planes::get)
                .toList();
    }
}
