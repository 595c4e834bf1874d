package org.twinlux.cpu.path;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathRun;
import org.twinlux.core.path.PixelSums;
import org.twinlux.cpu.Workers;

/** A run that sums camera paths. It shares the pixels out among threads; a pixel's samples stay on one, in order. */
public abstract class CameraRun extends PathRun {
    /** About a millisecond of work: threads seldom ask for more. */
    private static final int LEAST_TASK = 512;

    /** With this many tasks each, threads finish together. */
    private static final int TASKS_PER_THREAD = 4;

    /** A wavefront takes half a second more to compile, so a thumbnail gets one only for many paths at once. */
    private static final int THUMBNAIL_PIXELS = 1 << 12;

    private static final int MANY_PATHS = 1 << 16;

    private final PathSetup setup;
    private final PixelSums sums;
    private final Workers workers;

    protected CameraRun(Job job, PathParameters parameters) {
        super(job, parameters);
        setup = new PathSetup(job, parameters);
        sums = PixelSums.zero(job.film(), job.allLayers());
        workers = new Workers(job.threads());
    }

    protected final PathSetup setup() {
        return setup;
    }

    protected final Workers workers() {
        return workers;
    }

    /** Adds a range of samples to every pixel, timed as {@code pass}. Each thread asks for a tail of its own. */
    protected final Cost traceCamera(String pass, Seed seed, int start, int end, Supplier<@Nullable Tail> tails) {
        return traceCamera(pass, setup, sums, seed, start, end, tails);
    }

    final Cost traceCamera(
            String pass,
            PathSetup paths,
            PixelSums into,
            Seed seed,
            int start,
            int end,
            Supplier<@Nullable Tail> tails) {
        int pixels = into.film().pixels();
        long count = (long) pixels * (end - start);
        long perThread = count / job().threads();
        boolean wide = (pixels > THUMBNAIL_PIXELS || count >= MANY_PATHS) && Wavefront.suits(paths.parameters());
        int span = Math.max(Math.clamp(perThread / TASKS_PER_THREAD, LEAST_TASK, Generation.PATHS) / (end - start), 1);
        long began = System.nanoTime();
        List<PixelRenderer> renderers = workers.run(
                Math.ceilDiv(pixels, span),
                () -> renderer(paths, tails.get(), wide, into, seed),
                (renderer, task) -> renderer.render(task * span, Math.min((task + 1) * span, pixels), start, end));
        return renderers.stream().map(PixelRenderer::rays).reduce(Cost.since(pass, began), Cost::plus);
    }

    private static PixelRenderer renderer(
            PathSetup paths, @Nullable Tail tail, boolean wide, PixelSums into, Seed seed) {
        PathTracer tracer = new PathTracer(paths, tail, new PathLog(false));
        return new PixelRenderer(tracer, wide && tail == null ? new Wavefront(paths, tracer) : null, into, seed);
    }

    @Override
    protected final PixelSums sums() {
        return sums;
    }

    @Override
    protected final void clear() {
        Arrays.fill(sums.values(), 0);
    }

    @Override
    protected final long ownBytes() {
        return (long) Double.BYTES * sums.values().length;
    }

    @Override
    protected final void saveOwn(ByteBuffer to) {
        to.asDoubleBuffer().put(sums.values());
    }

    @Override
    protected final void restoreOwn(ByteBuffer from) {
        requireOwnBytes(from);
        from.asDoubleBuffer().get(sums.values());
    }

    @Override
    public final String device() {
        return Workers.describe(job().threads());
    }

    @Override
    public final void close() {
        workers.close();
    }
}
