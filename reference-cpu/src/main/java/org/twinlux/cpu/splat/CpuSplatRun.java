package org.twinlux.cpu.splat;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.Arrays;
import java.util.List;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Job;
import org.twinlux.core.splat.Pass;
import org.twinlux.core.splat.Plane;
import org.twinlux.core.splat.Planes;
import org.twinlux.core.splat.SplatFrame;
import org.twinlux.core.splat.SplatPlan;
import org.twinlux.core.splat.SplatRun;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.camera.Projection;
import org.twinlux.cpu.trace.WideScene;

/** Shares each pass out among threads: by rows, or by runs of texels or photons. */
final class CpuSplatRun extends SplatRun<float[]> {
    private static final int RAYS_PER_TASK = 512;

    private final Workers workers;
    private final int threads;
    private final Cells cells;
    private final ShadowMaps maps;
    private final PhotonStore photons;
    private final Splatter splatter;
    private WideScene scene;

    CpuSplatRun(Job job, SplatPlan plan) {
        super(
                job,
                plan,
                new Planes<>(() -> new float[Plane.CHANNELS * plan.film().pixels()]));
        scene = WideScene.of(job.scene());
        threads = job.threads();
        cells = new Cells(plan);
        maps = new ShadowMaps(plan);
        photons = new PhotonStore(plan);
        splatter = new Splatter(photons, cells, plan.capacity());
        workers = new Workers(threads);
    }

    @Override
    protected Cost render(SplatFrame frame) {
        scene = scene.moved(frame.scene());
        Cost cost = Cost.NONE;
        for (Pass pass : Pass.values()) {
            long began = System.nanoTime();
            Cost rays = run(pass, frame);
            cost = cost.plus(pass.took(1e-9 * (System.nanoTime() - began))).plus(rays);
        }
        return cost;
    }

    /** Returns the rays that it cast. */
    private Cost run(Pass pass, SplatFrame frame) {
        return switch (pass) {
            case GBUFFER -> pass.cast(renderGBuffer(frame));
            case RSM -> pass.cast(renderMaps(frame));
            case PHOTONS -> pass.cast(tracePhotons(frame));
            case SPLAT -> {
                splatter.splat(frame, workers, threads);
                yield Cost.NONE;
            }
            case TEMPORAL -> {
                eachPixel(() -> new TemporalFilter(frame, planes, cells, photons));
                yield Cost.NONE;
            }
            case SPATIAL -> {
                plan.levels().forEach(level -> eachPixel(() -> new SpatialFilter(frame, planes, level)));
                yield Cost.NONE;
            }
            case SHADE ->
                eachPixel(() -> new Shader(frame, scene, planes)).stream()
                        .map(Shader::rays)
                        .reduce(Cost.NONE, Cost::plus);
            case COMPOSE -> {
                eachPixel(() -> new Composer(frame, planes));
                yield Cost.NONE;
            }
        };
    }

    private long renderGBuffer(SplatFrame frame) {
        List<GBuffer> casters = eachPixel(() -> new GBuffer(frame, scene, planes));
        Projection projection = new Projection(frame.view());
        workers.run(plan.cellsY(), () -> cells, (_, row) -> cells.place(row, projection, planes.get(Plane.GUIDE)));
        return casters.stream().mapToLong(GBuffer::rays).sum();
    }

    private long renderMaps(SplatFrame frame) {
        List<PhotonTracer> tracers = each(plan.texels(), tracers(frame), PhotonTracer::renderTexel);
        maps.sumPyramids();
        return tracers.stream().mapToLong(PhotonTracer::rays).sum();
    }

    private long tracePhotons(SplatFrame frame) {
        photons.clear();
        List<PhotonTracer> tracers = each(plan.photons(), tracers(frame), PhotonTracer::trace);
        drop(tracers.stream().mapToLong(PhotonTracer::dropped).sum());
        return tracers.stream().mapToLong(PhotonTracer::rays).sum();
    }

    private Supplier<PhotonTracer> tracers(SplatFrame frame) {
        return () -> new PhotonTracer(frame, scene, maps, photons);
    }

    private <S> List<S> each(int count, Supplier<S> newScratch, ObjIntConsumer<S> item) {
        return workers.run(Math.ceilDiv(count, RAYS_PER_TASK), newScratch, (scratch, task) -> {
            for (int i = task * RAYS_PER_TASK; i < Math.min((task + 1) * RAYS_PER_TASK, count); i++) {
                item.accept(scratch, i);
            }
        });
    }

    @CanIgnoreReturnValue
    private <P extends PixelPass> List<P> eachPixel(Supplier<P> newPass) {
        int width = plan.film().width();
        return workers.run(plan.film().height(), newPass, (pass, y) -> {
            for (int x = 0; x < width; x++) {
                pass.run(x, y, Plane.CHANNELS * (y * width + x));
            }
        });
    }

    @Override
    protected float[] read(float[] plane) {
        return plane;
    }

    @Override
    protected void write(float[] plane, float[] values) {
        System.arraycopy(values, 0, plane, 0, plane.length);
    }

    @Override
    protected void clear(float[] plane) {
        Arrays.fill(plane, 0);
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
