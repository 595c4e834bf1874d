package org.twinlux.cpu.path;

import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.math.Var3;
import org.twinlux.cpu.bsdf.Bsdf;
import org.twinlux.cpu.light.LightSample;
import org.twinlux.cpu.random.SampleStream;
import org.twinlux.cpu.surface.Surface;
import org.twinlux.cpu.trace.Hit;
import org.twinlux.cpu.trace.Ray;
import org.twinlux.cpu.trace.Tracer;

/** Shadow rays. They cross each mask with the same chance as any other ray. */
public final class Shadows {
    private final Tracer tracer;
    final Ray ray = new Ray();
    private final Hit hit = new Hit();
    private final Surface mask;
    private final Bsdf bsdf;

    public Shadows(CompiledScene scene, Tracer tracer) {
        this.tracer = tracer;
        mask = new Surface(scene);
        bsdf = new Bsdf(scene);
    }

    public static void aim(Surface from, LightSample light, Ray ray) {
        from.spawn(light.direction, ray);
        if (!light.distant) {
            ray.direction.set(light.target.get().minus(ray.origin.get()));
            ray.tMax = 1;
        }
    }

    /** The surfaces between a point and a light, before any mask is settled. */
    public Tracer.Visibility look(Surface from, LightSample light) {
        aim(from, light, ray);
        return tracer.visibility(ray);
    }

    public boolean visible(Surface from, LightSample light, SampleStream random, int depth) {
        Tracer.Visibility visibility = look(from, light);
        return visibility == Tracer.Visibility.MASKED
                ? crossesMasks(light.direction, random, depth)
                : visibility == Tracer.Visibility.CLEAR;
    }

    /** Along {@link #ray}, whose direction is also given as a unit vector. */
    boolean crossesMasks(Var3 direction, SampleStream random, int depth) {
        for (int crossing = 0; ; crossing++) {
            tracer.advance(ray, hit, crossing);
            if (!hit.exists()) {
                return true;
            }
            mask.moveTo(hit);
            if (bsdf.prepare(mask, direction, random.atMask(depth, true, crossing)) != Bsdf.Outcome.CROSSES) {
                return false;
            }
        }
    }
}
