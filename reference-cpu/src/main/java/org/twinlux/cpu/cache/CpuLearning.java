package org.twinlux.cpu.cache;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.cache.CacheParameters;
import org.twinlux.core.cache.CachePlan;
import org.twinlux.core.cache.Learning;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.cpu.Workers;
import org.twinlux.cpu.guide.GuideTrainer;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.TrainingPaths;

/** Trains a guide and a cache on a run's threads. */
public final class CpuLearning extends Learning {
    private static final int UPDATES_PER_TASK = 4096;

    private final Workers workers;
    private final @Nullable Cache cache;
    private PathSetup setup;

    public CpuLearning(CacheParameters parameters, PathSetup first, Film film, Workers workers) {
        super(parameters, first.parameters(), first.scene().compiled(), film);
        this.workers = workers;
        setup = first;
        cache = switch (plan) {
            case null -> null;
            case CachePlan.Hash hash -> new RadianceCache(hash);
            case CachePlan.Probes probes -> new ProbeCache(probes);
        };
    }

    /** Comes before {@link #learn}. */
    public void moveTo(PathSetup frame) {
        setup = frame;
    }

    /** The frame's setup, with what has been learnt. */
    public PathSetup setup() {
        return cache == null ? setup : setup.cutBy(cache::reader);
    }

    @Override
    protected GuideTraining.Tracing guideTracing() {
        return GuideTrainer.tracing(setup, workers);
    }

    @Override
    protected void follow(GuideField field) {
        setup = setup.guidedBy(field);
    }

    @Override
    protected Cost trainCache(Seed seed, int frame, float scale) {
        long began = System.nanoTime();
        CachePlan shape = Objects.requireNonNull(plan);
        PathSetup plain = setup.forTraining(shape.trainingDepth());
        long rays = TrainingPaths.run(workers, seed, shape.paths(), () -> cache().trainer(plain, frame, scale));
        var _ = workers.run(Math.ceilDiv(shape.updates(), UPDATES_PER_TASK), this::cache, (own, task) -> {
            for (int i = task * UPDATES_PER_TASK; i < Math.min((task + 1) * UPDATES_PER_TASK, shape.updates()); i++) {
                own.update(i, frame, scale);
            }
        });
        return Cost.since("cache", began).plus(Cost.ofRays("cache", rays));
    }

    @Override
    protected void clearCache() {
        Arrays.fill(cache().table, 0);
    }

    @Override
    protected float[] readCache() {
        return cache().table;
    }

    @Override
    protected void writeCache(float[] table) {
        System.arraycopy(table, 0, cache().table, 0, table.length);
    }

    private Cache cache() {
        return Objects.requireNonNull(cache);
    }
}
