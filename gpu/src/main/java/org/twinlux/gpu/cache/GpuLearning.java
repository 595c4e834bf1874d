package org.twinlux.gpu.cache;

import static java.util.Objects.requireNonNull;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.cache.CacheParameters;
import org.twinlux.core.cache.CachePlan;
import org.twinlux.core.cache.Learning;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.compile.View;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;
import org.twinlux.gpu.guide.GpuGuide;
import org.twinlux.gpu.path.PathProgram;
import org.twinlux.gpu.scene.GpuScene;
import org.twinlux.gpu.vulkan.Defines;
import org.twinlux.gpu.vulkan.Device;
import org.twinlux.gpu.vulkan.Words;

/** Trains a guide and a cache on the device. */
public final class GpuLearning extends Learning implements AutoCloseable {
    private final GpuScene scene;
    private final @Nullable GpuGuide guide;
    private final GuideTraining.@Nullable Tracing tracing;
    private final @Nullable GpuCache cache;
    private View view;

    /** {@code defines} holds all that the frame's paths need but the cache's, which it is given. */
    public GpuLearning(
            Device device,
            CacheParameters parameters,
            PathParameters path,
            CompiledScene first,
            Film film,
            GpuScene scene,
            Defines defines) {
        super(parameters, path, first, film);
        this.scene = scene;
        view = first.view(film);
        Map<String, String> uncut = defines.toMap();
        if (plan != null) {
            defines.set("CUTOFF", parameters.cache())
                    .ordinals("CACHE_", CacheParameters.Kind.class)
                    .constants("CACHE_", CachePlan.class)
                    .constants("HASH_", CachePlan.Hash.class)
                    .constants("PROBES_", CachePlan.Probes.class);
        }
        guide = path.guide().always() ? new GpuGuide(device, uncut) : null;
        cache = plan == null ? null : new GpuCache(device, plan, defines.toMap());
        tracing = guide == null ? null : guide.tracing(this::arguments);
        if (cache != null) {
            cache.warmUp(arguments());
        }
    }

    /** Comes before {@link #learn}, once the scene is at the frame. */
    public void moveTo(View frame) {
        view = frame;
    }

    /** The frame's {@code PATH_ARGUMENTS}, with what has been learnt. */
    public Words arguments() {
        return arguments(path);
    }

    private Words arguments(PathParameters paths) {
        return PathProgram.arguments(
                scene,
                view,
                paths,
                guide == null ? 0 : guide.tables.address(),
                cache == null ? 0 : cache.tables.address());
    }

    @Override
    protected GuideTraining.Tracing guideTracing() {
        return requireNonNull(tracing);
    }

    @Override
    protected void follow(GuideField field) {
        requireNonNull(guide).load(field);
    }

    @Override
    protected Cost trainCache(Seed seed, int frame, float scale) {
        Words arguments = arguments(path.forTraining(requireNonNull(plan).trainingDepth()));
        return requireNonNull(cache).train(arguments, seed, frame, scale);
    }

    @Override
    protected void clearCache() {
        requireNonNull(cache).tables.clear();
    }

    @Override
    protected float[] readCache() {
        return requireNonNull(cache).read();
    }

    @Override
    protected void writeCache(float[] table) {
        requireNonNull(cache).write(table);
    }

    @Override
    public void close() {
        if (cache != null) {
            cache.close();
        }
        if (guide != null) {
            guide.close();
        }
    }
}
