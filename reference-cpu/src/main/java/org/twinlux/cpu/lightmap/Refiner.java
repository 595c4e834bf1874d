package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;
import static org.twinlux.core.lightmap.Records.STREAM_CACHES;
import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.lightmap.Cache;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;

/** Adds samples of direct light to a cache. They take a texel's open locations in turn. */
final class Refiner extends Caster {
    private final Atlas atlas;
    private final float[] openings;
    private final float[] means;
    private final boolean ofSky;
    private final boolean exact;
    private final int kinds;
    private final boolean dropBuried;
    private final Var3 value = new Var3();

    Refiner(Bench bench, Seed seed, Cache cache) {
        super(bench.setting(), bench.setting().baked(), bench.baked(), seed);
        atlas = setting.cacheAtlas();
        openings = bench.get(setting.openings(true));
        means = bench.get(cache.store);
        ofSky = cache == Cache.SKY;
        exact = cache.isExact();
        kinds = cache.kinds();
        dropBuried = setting.parameters().paths().dropBuried();
    }

    void refine(int texel, int sample) {
        int open = (int) openings[texel];
        if (open == 0 || (exact && sample >= Integer.bitCount(open))) {
            return;
        }
        startStream(STREAM_CACHES, texel, sample);
        random.draw(1);
        moveToLocation(atlas, texel, nthOpen(open, sample % Integer.bitCount(open)));
        if (!ofSky) {
            direct.estimate(surface, normal, kinds, random);
            add(texel, direct.irradiance);
            return;
        }
        float weight = scatter();
        if (!(meetsBuriedSide() && dropBuried)) {
            value.fill(0);
            if (!hit.exists() && lights.escaped(ray.direction)) {
                value.set(lights.sample.radiance.get().times(PI * weight));
            }
            add(texel, value);
        }
    }

    private void add(int texel, Var3 irradiance) {
        int at = PLANE_STRIDE * texel;
        if (irradiance.get().isFinite()) {
            Vec3.load(means, at).mix(irradiance.get(), 1 / ++means[at + 3]).store(means, at);
        } else {
            nonFinite++;
        }
    }
}
