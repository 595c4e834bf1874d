package org.twinlux.cpu.path;

import java.nio.ByteBuffer;
import java.util.Arrays;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.path.PathRun;
import org.twinlux.core.path.PixelSums;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.trace.WideScene;

/** Shares the pixels out among threads. A pixel's samples stay on one, in order. */
final class CpuPathRun extends PathRun {
    /** About a millisecond of work: threads finish together, and seldom ask for more. */
    private static final int PATHS_PER_TASK = 1024;

    private final PathTracer.Setup setup;
    private final PixelSums sums;
    private final Workers workers;
    private final int threads;

    CpuPathRun(Job job, PathParameters parameters) {
        super(job);
        setup = new PathTracer.Setup(
                WideScene.of(job.scene()),
                job.scene().view(job.film()),
                parameters.lightPicks(job.scene().lights()),
                parameters,
                job.allLayers());
        sums = PixelSums.zero(job.film(), job.allLayers());
        threads = job.threads();
        workers = new Workers(threads);
    }

    @Override
    protected Work trace(Seed seed, int start, int end) {
        int pixels = sums.film().pixels();
        int span = Math.ceilDiv(PATHS_PER_TASK, end - start);
        long began = System.nanoTime();
        Work work = workers
                .run(
                        Math.ceilDiv(pixels, span),
                        () -> new PixelRenderer(setup, sums, seed),
                        (renderer, task) ->
                                renderer.render(task * span, Math.min((task + 1) * span, pixels), start, end))
                .stream()
                .map(PixelRenderer::work)
                .reduce(Work.NONE, Work::plus);
        return work.plus(new Work((System.nanoTime() - began) * 1e-9, 0, 0, 0));
    }

    @Override
    protected int[] log(Seed seed, int pixel, int sample) {
        PathLog log = new PathLog(true);
        new PathTracer(setup, log).trace(seed, pixel, sample);
        return log.toArray();
    }

    @Override
    protected PixelSums sums() {
        return sums;
    }

    @Override
    protected void clearSums() {
        Arrays.fill(sums.values(), 0);
    }

    @Override
    protected long storedBytes() {
        return (long) Double.BYTES * sums.values().length;
    }

    @Override
    protected void saveSums(ByteBuffer to) {
        to.asDoubleBuffer().put(sums.values());
    }

    @Override
    protected void restoreSums(ByteBuffer from) {
        from.asDoubleBuffer().get(sums.values());
    }

    @Override
    public String device() {
        return Workers.describe(threads);
    }

    @Override
    public void close() {
        workers.close();
    }
}
