package org.twinlux.core.splat;

import static org.twinlux.core.InputException.require;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.NonFinite;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;

/**
 * The bookkeeping of a splatter's run. A twin supplies the passes.
 *
 * @param <T> what the twin keeps a plane in
 */
public abstract class SplatRun<T> implements Run {
    private static final int STATE_VERSION = 1;
    private static final int MAX_FRAMES = 1 << 24;

    protected final SplatPlan plan;
    protected final Planes<T> planes;

    private final Job job;
    private Cost cost = Cost.NONE;
    private long droppedPhotons;
    private Seed seed;
    private int steps;
    private @Nullable CompiledScene lastScene;
    private @Nullable SplatFrame stillFrame;

    protected SplatRun(Job job, SplatPlan plan, Planes<T> planes) {
        this.job = job;
        this.plan = plan;
        this.planes = planes;
        seed = job.seed();
    }

    /** The plan for a job, or the reason why there is none. */
    public static SplatPlan plan(Job job, SplatParameters parameters) {
        require(job.firstStep() == 0, "frames of splat build on each other, so a run begins with the first");
        return SplatPlan.of(job.scene(), job.film(), parameters);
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
    public final void advance(int more) {
        require(more >= 0 && more <= MAX_FRAMES - steps, "a run can take up to %d frames", MAX_FRAMES);
        for (int i = 0; i < more; i++) {
            SplatFrame frame = nextFrame();
            planes.age(plan);
            cost = cost.plus(render(frame));
            lastScene = frame.scene();
            steps++;
        }
    }

    /** While nothing moves, frames share their tables, which tells a twin that it may keep its own. */
    @SuppressWarnings("ReferenceEquality") // a scene that has not moved is the same object
    private SplatFrame nextFrame() {
        CompiledScene last = lastScene != null ? lastScene : job.sceneAt(Math.max(steps - 1, 0));
        CompiledScene scene = last.at(steps);
        if (scene != last) {
            return SplatFrame.of(plan, seed, steps, last, scene);
        }
        if (stillFrame == null || stillFrame.scene() != scene) {
            stillFrame = SplatFrame.of(plan, seed, steps, scene, scene);
        }
        return stillFrame.at(seed, steps);
    }

    @Override
    public final int steps() {
        return steps;
    }

    @Override
    public final Layers layers() {
        return shown().layers(steps, job.allLayers());
    }

    @Override
    public final NonFinite nonFinite() {
        return shown().nonFinite(droppedPhotons);
    }

    private SplatLayers shown() {
        return new SplatLayers(plan, plane -> read(planes.get(plane)));
    }

    @Override
    public final Cost cost() {
        return cost;
    }

    @Override
    public final void restart(Seed newSeed) {
        seed = newSeed;
        steps = 0;
        lastScene = null;
        cost = Cost.NONE;
        droppedPhotons = 0;
        lasting().forEach(this::clear);
    }

    @Override
    public final byte[] save() {
        byte[] header = header();
        byte[] spent = cost.toBytes();
        long size = header.length + Integer.BYTES + Long.BYTES + spent.length + planeBytes();
        require(size < Integer.MAX_VALUE, "the state of so large an image cannot be saved");
        ByteBuffer state = ByteBuffer.allocate((int) size);
        state.put(header).putInt(steps).putLong(droppedPhotons).put(spent);
        var floats = state.asFloatBuffer();
        lasting().forEach(plane -> floats.put(read(plane)));
        return state.array();
    }

    @Override
    public final void restore(byte[] bytes) {
        byte[] header = header();
        require(
                Arrays.equals(header, Arrays.copyOf(bytes, header.length)) && bytes.length > planeBytes(),
                "the saved state is from another version, seed, image size or set of layers");
        ByteBuffer state = ByteBuffer.wrap(bytes).position(header.length);
        steps = state.getInt();
        droppedPhotons = state.getLong();
        cost = Cost.read(state);
        lastScene = null;
        require(state.remaining() == planeBytes(), "the saved state is cut short");
        var floats = state.asFloatBuffer();
        for (T plane : lasting()) {
            float[] values = new float[Plane.CHANNELS * plan.film().pixels()];
            floats.get(values);
            write(plane, values);
        }
    }

    private byte[] header() {
        return ByteBuffer.allocate(5 * Integer.BYTES)
                .putInt(STATE_VERSION)
                .putInt(seed.key())
                .putInt(plan.film().width())
                .putInt(plan.film().height())
                .putInt(lasting().size())
                .array();
    }

    private long planeBytes() {
        return (long) Float.BYTES
                * Plane.CHANNELS
                * plan.film().pixels()
                * lasting().size();
    }

    private List<T> lasting() {
        return SplatLayers.lasting(plan, job.allLayers()).stream()
                .map(planes::get)
                .toList();
    }
}
