package org.twinlux.cpu.cache;

import static org.twinlux.core.cache.CachePlan.Hash.ALBEDO;
import static org.twinlux.core.cache.CachePlan.Hash.BUCKET;
import static org.twinlux.core.cache.CachePlan.Hash.COUNT;
import static org.twinlux.core.cache.CachePlan.Hash.KEY;
import static org.twinlux.core.cache.CachePlan.Hash.RADIANCE;
import static org.twinlux.core.cache.CachePlan.Hash.STRIDE;
import static org.twinlux.cpu.random.SampleStream.derive;

import java.util.Arrays;
import org.twinlux.core.cache.CachePlan;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.path.Cutoff;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.PathTracer;
import org.twinlux.cpu.path.TrainingPaths;

/** Mean reflected radiance in a hash of the world. Emission is left to the paths. */
final class RadianceCache extends Cache {
    /** Is added to albedos, for the coat of a black surface. */
    static final float SHEEN = 0.04f;

    /** Keeps the cells' faces off round coordinates, where walls are. */
    private static final float OFFSET = 0.37f;

    /** A shorter ray, in cells, could find its own start's light, so its path goes on. */
    private static final float SHORTEST_RAY = 0.25f;

    /** The count of a slot that has just been claimed, and the one below which it is freed. */
    private static final float FIRST_COUNT = 0.05f;

    private static final float LAST_COUNT = 1e-3f;

    final CachePlan.Hash plan;

    RadianceCache(CachePlan.Hash plan) {
        super(plan);
        this.plan = plan;
    }

    /** One thread's look-ups. */
    final class Reader implements Cutoff {
        // Of the last call of find: the key, and its bucket's first free slot or -1.
        int key;
        int free;

        /** Where the slot of a point and a normal begins, or -1. */
        int find(Var3 point, Var3 normal) {
            Vec3 p = point.get().times(1 / plan.cell()).plus(Vec3.all(OFFSET));
            int x = (int) Floats.floor(p.x());
            int y = (int) Floats.floor(p.y());
            int z = (int) Floats.floor(p.z());
            int face = normal.get().face();
            int bucket = Integer.remainderUnsigned(derive(derive(derive(face, x), y), z), plan.buckets());
            key = (derive(derive(derive(~face, z), y), x) >>> 8) | 1;
            free = -1;
            for (int at = STRIDE * BUCKET * bucket; at < STRIDE * BUCKET * (bucket + 1); at += STRIDE) {
                if ((int) table[at + KEY] == key) {
                    return at;
                }
                free = free < 0 && table[at + KEY] == 0 ? at : free;
            }
            return -1;
        }

        /** The cell's radiance is shared out by albedo, which keeps textures and the cell's mean. */
        @Override
        public Verdict judge(PathTracer tracer, Var3 radiance) {
            Var3 point = tracer.surface.position;
            float length = point.get().minus(tracer.path.previous.get()).length();
            if (!mayEnd(tracer) || length < SHORTEST_RAY * plan.cell()) {
                return Verdict.GOES_ON;
            }
            int at = find(point, tracer.bsdf.frame.n);
            if (at < 0 || table[at + COUNT] < (float) plan.parameters().cacheSamples()) {
                return Verdict.GOES_ON;
            }
            tracer.bsdf.albedo(radiance);
            radiance.add(Vec3.all(SHEEN));
            radiance.scale(Vec3.load(table, at + RADIANCE).over(Vec3.load(table, at + ALBEDO)));
            return Verdict.ENDS;
        }
    }

    @Override
    Reader reader() {
        return new Reader();
    }

    @Override
    TrainingPaths.Trainer trainer(PathSetup setup, int frame, float scale) {
        return new RadianceTrainer(this, setup, scale);
    }

    @Override
    void update(int slot, int frame, float scale) {
        int at = STRIDE * slot;
        if (table[at + KEY] == 0) {
            table[at + KEY] = sums[at + KEY];
            table[at + COUNT] = sums[at + KEY] == 0 ? 0 : FIRST_COUNT;
            sums[at + KEY] = 0;
            return;
        }
        float kept = 1 - (float) plan.parameters().cacheForgetting();
        for (int field = COUNT; field < STRIDE; field++) {
            float unit = field == COUNT ? 1 : field < ALBEDO ? scale : CachePlan.TYPICAL;
            table[at + field] = kept * table[at + field] + sums[at + field] / unit;
            sums[at + field] = 0;
        }
        if (table[at + COUNT] < LAST_COUNT) {
            Arrays.fill(table, at, at + STRIDE, 0);
        }
    }
}
