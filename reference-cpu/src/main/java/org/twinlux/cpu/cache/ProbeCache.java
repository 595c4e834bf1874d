package org.twinlux.cpu.cache;

import static org.twinlux.core.cache.CachePlan.Probes.COEFFICIENTS;
import static org.twinlux.core.cache.CachePlan.Probes.COUNT;
import static org.twinlux.core.cache.CachePlan.Probes.HARMONICS;
import static org.twinlux.core.cache.CachePlan.Probes.MAP_SIDE;
import static org.twinlux.core.cache.CachePlan.Probes.MOMENTS;
import static org.twinlux.core.cache.CachePlan.Probes.STRIDE;
import static org.twinlux.core.math.Floats.square;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LOBE;

import java.util.Arrays;
import org.twinlux.core.cache.CachePlan;
import org.twinlux.core.lightmap.ProbeGrid;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Harmonics;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.path.Cutoff;
import org.twinlux.cpu.path.Path;
import org.twinlux.cpu.path.PathSetup;
import org.twinlux.cpu.path.PathTracer;
import org.twinlux.cpu.path.TrainingPaths;

/** Indirect light on a grid of probes: what surfaces reflect towards them, but not what lights or the sky emit. */
final class ProbeCache extends Cache {
    /** Probes are asked whether they see a point this many spacings above the surface. */
    private static final float LIFT = 0.2f;

    /** Of distances, in squared spacings. */
    private static final float LEAST_VARIANCE = 1e-4f;

    /** Probes that weigh less together do not see the point. */
    private static final float LEAST_WEIGHT = 0.01f;

    final CachePlan.Probes plan;
    final ProbeGrid grid;

    private final float leastBlend;

    ProbeCache(CachePlan.Probes plan) {
        super(plan);
        this.plan = plan;
        grid = plan.grid();
        leastBlend = plan.leastBlend();
    }

    /** One thread's look-ups. */
    final class Reader implements Cutoff {
        private final float[] coefficients = new float[3 * HARMONICS];
        private final Var3 nowhere = new Var3();
        private final Var3 light = new Var3();
        private final Var3 offset = new Var3();
        private final Var3 point = new Var3();
        private float sky;

        /**
         * Gives a path the indirect radiance that the probes see along its ray from a distance on, and leaves it the
         * share of the sky that they see there. It changes nothing if no probe sees that point.
         */
        @Override
        public void standIn(Path path, float distance) {
            point.set(path.ray.origin.get().plus(distance, path.ray.direction.get()));
            if (interpolate(point, nowhere, texelOf(path.ray.direction))) {
                evaluate(path.ray.direction, false, light);
                path.radiance.add(light.get().times(path.throughput.get()));
                path.throughput.scale(sky);
            }
        }

        /** One BSDF sample weighs irradiance for the diffuse part, and blurred radiance for the rest. */
        @Override
        public Verdict judge(PathTracer tracer, Var3 radiance) {
            Bsdf bsdf = tracer.bsdf;
            if (!mayEnd(tracer) || !interpolate(tracer.surface.position, bsdf.frame.n, 0)) {
                return Verdict.GOES_ON;
            }
            radiance.fill(0);
            if (bsdf.sample(tracer.random.get(BSDF_U), tracer.random.get(BSDF_V), tracer.random.get(LOBE))) {
                evaluate(bsdf.frame.n, true, radiance);
                radiance.scale(bsdf.diffuse.get().times(Floats.INV_PI));
                evaluate(bsdf.direction, false, light);
                radiance.add(light.get().times(bsdf.value.get().minus(bsdf.diffuse.get())));
            }
            return Verdict.ENDS_AFTER_LIGHT;
        }

        /** Trilinear, among the probes that lie before the surface and see it. */
        private boolean interpolate(Var3 where, Var3 normal, int skyTexel) {
            Vec3 p = where.get().minus(grid.first()).times(1 / grid.spacing());
            float x = Math.min(Floats.positive(p.x()), grid.countX() - 1f);
            float y = Math.min(Floats.positive(p.y()), grid.countY() - 1f);
            float z = Math.min(Floats.positive(p.z()), grid.countZ() - 1f);
            Arrays.fill(coefficients, 0);
            float total = 0;
            sky = 0;
            for (int corner = 0; corner < 8 && grid.count() > 0; corner++) {
                int i = Math.min((int) x, grid.countX() - 2) + (corner & 1);
                int j = Math.min((int) y, grid.countY() - 2) + ((corner >> 1) & 1);
                int k = Math.min((int) z, grid.countZ() - 2) + (corner >> 2);
                int at = STRIDE * ((k * grid.countY() + j) * grid.countX() + i);
                offset.set(p.minus(new Vec3(i, j, k)));
                float weight =
                        (1 - Math.abs(x - i)) * (1 - Math.abs(y - j)) * (1 - Math.abs(z - k)) * trust(at, normal);
                total += weight;
                sky += weight * table[at + MOMENTS + 3 * skyTexel + 2];
                for (int c = 0; c < coefficients.length; c++) {
                    coefficients[c] += weight * table[at + COEFFICIENTS + c];
                }
            }
            for (int c = 0; c < coefficients.length; c++) {
                coefficients[c] /= total;
            }
            sky /= total;
            return total >= LEAST_WEIGHT;
        }

        /** How squarely a probe faces the surface, times a Chebyshev bound on its seeing it (Majercik et al. 2019). */
        private float trust(int at, Var3 normal) {
            if (table[at + COUNT] == 0) {
                return 0;
            }
            float facing =
                    0.5f - 0.5f * offset.get().dot(normal.get()) / (offset.get().length() + 1e-6f);
            offset.add(normal.get().times(LIFT));
            int moments = at + MOMENTS + 3 * texelOf(offset);
            float variance = Math.abs(table[moments + 1] - square(table[moments])) + LEAST_VARIANCE;
            float bound =
                    variance / (variance + square(Floats.positive(offset.get().length() - table[moments])));
            return square(facing) * bound * bound * bound;
        }

        private void evaluate(Var3 d, boolean irradiance, Var3 result) {
            result.fill(0);
            for (int i = 0; i < HARMONICS; i++) {
                float weight = Harmonics.of(i, d.x, d.y, d.z) * (irradiance ? Harmonics.cosineLobe(i) : 1);
                result.add(Vec3.load(coefficients, 3 * i).times(weight));
            }
            result.set(result.get().mix(result.get().abs(), 0.5f));
        }
    }

    private static int texelOf(Var3 direction) {
        Vec3 p = direction.get().times(1 / (direction.get().abs().sum() + Float.MIN_NORMAL));
        float u = p.z() < 0 ? Floats.sign(p.x()) * (1 - Math.abs(p.y())) : p.x();
        float v = p.z() < 0 ? Floats.sign(p.y()) * (1 - Math.abs(p.x())) : p.y();
        return Math.min((int) (0.5f * MAP_SIDE * (v + 1)), MAP_SIDE - 1) * MAP_SIDE
                + Math.min((int) (0.5f * MAP_SIDE * (u + 1)), MAP_SIDE - 1);
    }

    /** The number of the probe that is a frame's nth update. */
    int probeOf(int update, int frame) {
        return (plan.first(frame) + update) % grid.count();
    }

    /** The weight of a probe's next update. */
    float blend(int probe) {
        return Math.max(1 / (table[STRIDE * probe + COUNT] + 1), leastBlend);
    }

    @Override
    Reader reader() {
        return new Reader();
    }

    @Override
    TrainingPaths.Trainer trainer(PathSetup setup, int frame, float scale) {
        return new ProbeTrainer(this, setup, frame, scale);
    }

    @Override
    void update(int index, int frame, float scale) {
        int probe = probeOf(index, frame);
        float blend = blend(probe);
        for (int c = 0; c < 3 * HARMONICS; c++) {
            int at = STRIDE * probe + COEFFICIENTS + c;
            table[at] = Floats.mix(table[at], sums[3 * HARMONICS * index + c] / scale, blend);
            sums[3 * HARMONICS * index + c] = 0;
        }
        table[STRIDE * probe + COUNT]++;
    }
}
