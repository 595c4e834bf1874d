package org.twinlux.cpu.lightmap;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.IntConsumer;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.lightmap.Baker;
import org.twinlux.core.lightmap.Cache;
import org.twinlux.core.lightmap.Round;
import org.twinlux.core.lightmap.Setting;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.Workers;

/** Shares the passes out among threads. No two write one value, so the sharing leaves no mark. */
final class CpuBaker implements Baker {
    /** A round's samples stay in the processor's cache until they are merged. */
    private static final int SAMPLES_AT_ONCE = 1 << 18;

    private static final int ITEMS_PER_TASK = 256;

    private final int threads;
    private final Workers workers;
    private @Nullable Bench bench;

    CpuBaker(int threads) {
        this.threads = threads;
        workers = new Workers(threads);
    }

    @Override
    public int samplesAtOnce() {
        return SAMPLES_AT_ONCE;
    }

    @Override
    public void load(Setting setting) {
        bench = Bench.of(setting, bench);
    }

    @Override
    public Work sift(Seed seed, boolean ofCaches) {
        return cast(setting().atlas(ofCaches).charts().length, () -> new Sifter(bench(), seed, ofCaches), Sifter::sift);
    }

    @Override
    public Work refine(Seed seed, Cache cache, int first, int samples) {
        return cast(setting().cacheTexels(), () -> new Refiner(bench(), seed, cache), (refiner, texel) -> {
            for (int sample = first; sample < first + samples; sample++) {
                refiner.refine(texel, sample);
            }
        });
    }

    @Override
    public Work combine(Store target) {
        List<float[]> caches = setting().caches().stream()
                .map(cache -> bench().get(cache.store))
                .toList();
        Plane plane = plane(true, target);
        return each(setting().cacheTexels(), texel -> plane.combine(texel, caches));
    }

    @Override
    public Work mark(Seed seed, int iteration) {
        return cast(
                setting().strataX() * setting().strataY(),
                () -> new Marker(bench(), seed),
                (marker, stratum) -> marker.mark(stratum, iteration));
    }

    @Override
    public Queued queue(boolean everySite) {
        long began = System.nanoTime();
        Tallies tallies = new Tallies(bench());
        float[] marks = bench().get(Store.MARKS);
        int[] queue = bench().queue();
        int sites = 0;
        for (int site = 0; site < marks.length; site++) {
            if ((everySite || marks[site] > 0) && tallies.admit(site)) {
                queue[sites++] = site;
            }
        }
        clear(Store.MARKS);
        return new Queued(sites, since(began));
    }

    @Override
    public Work trace(Seed seed, Round round) {
        return cast(round.samples(), () -> new PathBaker(bench(), seed, round), PathBaker::trace);
    }

    @Override
    public Work merge(Round round) {
        Tallies tallies = new Tallies(bench());
        return each(round.sites(), entry -> tallies.merge(round, entry));
    }

    @Override
    public Work resolve(int field, Store target) {
        Tallies tallies = new Tallies(bench());
        float[] plane = bench().get(target);
        return each(setting().texels(), texel -> tallies.resolve(texel, field, plane));
    }

    @Override
    public Work denoise(int level, Store source, Store target) {
        Denoiser denoiser = new Denoiser(
                plane(false, source),
                bench().get(target),
                bench().get(Store.TALLIES),
                (float) setting().parameters().schedule().tolerance(),
                level);
        return each(setting().texels(), denoiser::filter);
    }

    @Override
    public Work dilate(boolean ofCaches, Store source, Store target) {
        Plane from = plane(ofCaches, source);
        float[] to = bench().get(target);
        return each(from.atlas().charts().length, texel -> from.dilate(texel, to));
    }

    @Override
    public Work view(Seed seed, int samples) {
        return cast(
                setting().pixels(), () -> new Viewer(bench(), seed), (viewer, pixel) -> viewer.show(pixel, samples));
    }

    @Override
    public float[] read(Store store) {
        return bench().get(store).clone();
    }

    @Override
    public void write(Store store, float[] values) {
        System.arraycopy(values, 0, bench().get(store), 0, values.length);
    }

    @Override
    public void clear(Store store) {
        Arrays.fill(bench().get(store), 0);
    }

    @Override
    public String device() {
        return Workers.describe(threads);
    }

    @Override
    public void close() {
        workers.close();
    }

    private Bench bench() {
        return Objects.requireNonNull(bench);
    }

    private Setting setting() {
        return bench().setting();
    }

    private Plane plane(boolean ofCaches, Store store) {
        return new Plane(setting().atlas(ofCaches), bench().get(store));
    }

    private Work each(int count, IntConsumer pass) {
        long began = System.nanoTime();
        var _ = share(count, () -> pass, IntConsumer::accept);
        return since(began);
    }

    private <C extends Caster> Work cast(int count, Supplier<C> casters, ObjIntConsumer<C> pass) {
        long began = System.nanoTime();
        return share(count, casters, pass).stream().map(Caster::work).reduce(since(began), Work::plus);
    }

    private <S> List<S> share(int count, Supplier<S> newScratch, ObjIntConsumer<S> pass) {
        return workers.run(Math.ceilDiv(count, ITEMS_PER_TASK), newScratch, (scratch, task) -> {
            int end = Math.min((task + 1) * ITEMS_PER_TASK, count);
            for (int item = task * ITEMS_PER_TASK; item < end; item++) {
                pass.accept(scratch, item);
            }
        });
    }

    private static Work since(long nanoTime) {
        return new Work(1e-9 * (System.nanoTime() - nanoTime), 0, 0, 0);
    }
}
