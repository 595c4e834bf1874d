package org.twinlux.cpu.cache;

import static org.twinlux.core.cache.CachePlan.Hash.ALBEDO;
import static org.twinlux.core.cache.CachePlan.Hash.COUNT;
import static org.twinlux.core.cache.CachePlan.Hash.KEY;
import static org.twinlux.core.cache.CachePlan.Hash.RADIANCE;
import static org.twinlux.core.cache.CachePlan.Hash.RECORDED;

import java.util.stream.Stream;
import org.twinlux.core.cache.CachePlan;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;
import org.twinlux.cpu.SharedSums;
import org.twinlux.cpu.path.Cutoff;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.PathTracer;
import org.twinlux.cpu.path.Preparer;
import org.twinlux.cpu.path.TrainingPaths;

/**
 * One thread's camera paths, which give their first rough vertices a sample each. The path starts afresh at every
 * vertex, with no light and a throughput of 1, so nothing is ever divided by a throughput.
 */
final class RadianceTrainer implements TrainingPaths.Trainer, Cutoff {
    private final RadianceCache cache;
    private final RadianceCache.Reader reader;
    private final SharedSums sums;
    private final float scale;
    private final PathTracer tracer;
    private final Sample[] samples =
            Stream.generate(Sample::new).limit(RECORDED).toArray(Sample[]::new);
    private int count;
    private int lastDepth;

    private static final class Sample {
        final Var3 albedo = new Var3();
        final Var3 radiance = new Var3();

        /** From this vertex to the last one. */
        final Var3 throughput = new Var3();

        int slot;
        int depth;
    }

    RadianceTrainer(RadianceCache cache, PathSetup setup, float scale) {
        this.cache = cache;
        this.scale = scale;
        reader = cache.reader();
        sums = new SharedSums(cache.sums);
        tracer = new PathTracer(setup.cutBy(() -> this), Preparer.EXACT);
    }

    @Override
    public PathTracer tracer() {
        return tracer;
    }

    @Override
    public void train(Seed seed, int index, int paths) {
        count = 0;
        if (TrainingPaths.start(tracer, seed, index, paths)) {
            tracer.finish();
        }
        collect(tracer.path);
        for (int i = 0; i < count; i++) {
            Sample sample = samples[i];
            if (sample.radiance.get().isFinite()) {
                sums.add(sample.slot + COUNT, 1);
                for (int channel = 0; channel < 3; channel++) {
                    float albedo = sample.albedo.get().get(channel);
                    sums.add(
                            sample.slot + RADIANCE + channel,
                            Cache.fixed(sample.radiance.get().get(channel) * scale));
                    sums.add(sample.slot + ALBEDO + channel, Cache.fixed(albedo * CachePlan.TYPICAL));
                }
            }
        }
    }

    @Override
    public Verdict judge(PathTracer from, Var3 unused) {
        Path path = from.path;
        collect(path);
        lastDepth = path.depth;
        if (path.depth <= RECORDED && Cache.isRough(from.bsdf)) {
            int slot = reader.find(from.surface.position, from.bsdf.frame.n);
            if (slot >= 0) {
                begin(samples[count++], slot);
            } else if (reader.free >= 0) {
                sums.raise(reader.free + KEY, reader.key);
            }
        }
        return Verdict.GOES_ON;
    }

    private void begin(Sample sample, int slot) {
        sample.slot = slot;
        sample.depth = lastDepth;
        tracer.bsdf.albedo(sample.albedo);
        sample.albedo.add(Vec3.all(RadianceCache.SHEEN));
        sample.radiance.fill(0);
        sample.throughput.fill(1);
    }

    /** Hands on the light that the last vertex reflected directly. */
    private void collect(Path path) {
        for (int i = 0; i < count; i++) {
            if (lastDepth - samples[i].depth < cache.plan.window()) {
                samples[i].radiance.add(samples[i].throughput.get().times(path.radiance.get()));
                samples[i].throughput.scale(path.throughput.get());
            }
        }
        path.radiance.fill(0);
        path.throughput.fill(1);
    }
}
