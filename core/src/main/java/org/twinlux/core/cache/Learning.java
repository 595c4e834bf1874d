package org.twinlux.core.cache;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.guide.GuideField;
import org.twinlux.core.guide.GuideTraining;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathParameters;
import org.twinlux.core.scene.Film;

/** What real-time paths learn from frame to frame: a guide, a cache, both or neither. A twin supplies the training. */
public abstract class Learning {
    private static final int CACHE_STREAM = 0x1cac4e00;

    protected final PathParameters path;
    protected final @Nullable CachePlan plan;

    private final Film film;
    private @Nullable GuideTraining guide;

    protected Learning(CacheParameters cache, PathParameters path, CompiledScene first, Film film) {
        this.path = path;
        this.film = film;
        plan = applies(cache, path) ? CachePlan.of(cache, path, first, film) : null;
        guide = untrained(first);
    }

    /** Shorter paths have no second vertex that scatters, so there is nothing to cache. */
    public static boolean applies(CacheParameters cache, PathParameters path) {
        return cache.isOn() && (path.maxDepth() < 0 || path.maxDepth() > 2);
    }

    /** In the frame that the twin has been brought to. */
    protected abstract GuideTraining.Tracing guideTracing();

    /** Makes this the guide of the paths that follow. */
    protected abstract void follow(GuideField field);

    /** Traces the cache's training paths, with radiance times {@code scale} in the sums, and blends those in. */
    protected abstract Cost trainCache(Seed seed, int frame, float scale);

    protected abstract void clearCache();

    protected abstract float[] readCache();

    protected abstract void writeCache(float[] table);

    private @Nullable GuideTraining untrained(CompiledScene scene) {
        return path.guide().always() ? new GuideTraining(scene, film, path.guide()) : null;
    }

    /** Comes before a frame's own paths, and is independent of them. A cut forgets everything. */
    public final Cost learn(CompiledScene scene, Seed seed, int frame, boolean cut) {
        Cost cost = Cost.NONE;
        guide = cut ? untrained(scene) : guide;
        if (guide != null) {
            cost = guide.frame(seed, guideTracing());
            follow(guide.field());
        }
        if (plan != null) {
            if (cut) {
                clearCache();
            }
            cost = cost.plus(trainCache(seed.derived(CACHE_STREAM + frame), frame, CachePlan.scale(scene)));
        }
        return cost;
    }

    public final int bytes() {
        return (guide == null ? 0 : guide.bytes()) + (plan == null ? 0 : Float.BYTES * plan.tableSize());
    }

    /** Differs between settings whose states cannot be exchanged. */
    public final long layout() {
        return (plan == null ? 0 : 2L * plan.tableSize()) + (guide == null ? 0 : 1);
    }

    public final void save(ByteBuffer to) {
        if (guide != null) {
            guide.save(to);
        }
        if (plan != null) {
            to.asFloatBuffer().put(readCache());
            to.position(to.position() + Float.BYTES * plan.tableSize());
        }
    }

    public final void restore(ByteBuffer from) {
        if (guide != null) {
            guide.restore(from);
        }
        if (plan != null) {
            float[] table = new float[plan.tableSize()];
            from.asFloatBuffer().get(table);
            from.position(from.position() + Float.BYTES * table.length);
            writeCache(table);
        }
    }
}
