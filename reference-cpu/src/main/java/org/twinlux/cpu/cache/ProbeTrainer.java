package org.twinlux.cpu.cache;

import static org.twinlux.core.cache.CachePlan.Probes.FIRST_DEPTH;
import static org.twinlux.core.cache.CachePlan.Probes.HARMONICS;
import static org.twinlux.core.cache.CachePlan.Probes.MAP_SIDE;
import static org.twinlux.core.cache.CachePlan.Probes.MOMENTS;
import static org.twinlux.core.cache.CachePlan.Probes.RAYS;
import static org.twinlux.core.cache.CachePlan.Probes.STRIDE;
import static org.twinlux.core.path.Dimensions.LENS_U;
import static org.twinlux.core.path.Dimensions.LENS_V;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Harmonics;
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
import org.twinlux.cpu.trace.Hit;

/** One thread's paths from probes. Each has a texel of distances to itself. */
final class ProbeTrainer implements TrainingPaths.Trainer, Cutoff {
    /** In spacings. No point that a probe serves is farther. */
    private static final float FARTHEST = 2;

    private final ProbeCache cache;
    private final SharedSums sums;
    private final int frame;
    private final float scale;
    private final PathTracer tracer;
    private final Var3 direction = new Var3();
    private boolean scattered;

    ProbeTrainer(ProbeCache cache, PathSetup setup, int frame, float scale) {
        this.cache = cache;
        this.frame = frame;
        this.scale = scale;
        sums = new SharedSums(cache.sums);
        tracer = new PathTracer(setup.cutBy(() -> this), Preparer.EXACT);
    }

    @Override
    public PathTracer tracer() {
        return tracer;
    }

    @Override
    public void train(Seed seed, int index, int paths) {
        Path path = tracer.path;
        int probe = cache.probeOf(index / RAYS, frame);
        var _ = TrainingPaths.start(tracer, seed, index, paths);
        float solidAngle = aim(index % RAYS);
        cache.grid.position(probe, path.previous);
        path.ray.origin.set(path.previous.get());
        path.ray.direction.set(direction.get());
        path.ray.tMax = Float.POSITIVE_INFINITY;
        path.depth = FIRST_DEPTH;
        scattered = false;
        boolean alive = tracer.extend();
        measure(probe, index % RAYS, path.hit);
        if (alive) {
            tracer.finish();
        }
        for (int i = 0; i < HARMONICS && scattered && path.radiance.get().isFinite(); i++) {
            float weight = scale * solidAngle * Harmonics.of(i, direction.x, direction.y, direction.z);
            for (int channel = 0; channel < 3; channel++) {
                sums.add(
                        3 * (HARMONICS * (index / RAYS) + i) + channel,
                        Cache.fixed(weight * path.radiance.get().get(channel)));
            }
        }
    }

    /** Draws a direction through a texel, and returns the solid angle that it stands for. */
    private float aim(int texel) {
        int row = texel / MAP_SIDE;
        float u = (texel % MAP_SIDE + tracer.random.get(LENS_U)) * (2f / MAP_SIDE) - 1;
        float v = (row + tracer.random.get(LENS_V)) * (2f / MAP_SIDE) - 1;
        float z = 1 - Math.abs(u) - Math.abs(v);
        float fold = Floats.positive(-z);
        Vec3 p = new Vec3(u - Floats.sign(u) * fold, v - Floats.sign(v) * fold, z);
        direction.set(p.normalized());
        return 4f / RAYS / (p.lengthSquared() * p.length());
    }

    private void measure(int probe, int texel, Hit hit) {
        int at = STRIDE * probe + MOMENTS + 3 * texel;
        float distance = hit.exists() ? Math.min(hit.t / cache.grid.spacing(), FARTHEST) : FARTHEST;
        cache.table[at] = Floats.mix(cache.table[at], distance, cache.blend(probe));
        cache.table[at + 1] = Floats.mix(cache.table[at + 1], distance * distance, cache.blend(probe));
        cache.table[at + 2] = Floats.mix(cache.table[at + 2], hit.exists() ? 0 : 1, cache.blend(probe));
    }

    /** What the path gathered before it first scattered is direct light. */
    @Override
    public Verdict judge(PathTracer from, Var3 unused) {
        if (!scattered) {
            from.path.radiance.fill(0);
        }
        scattered = true;
        return Verdict.GOES_ON;
    }
}
