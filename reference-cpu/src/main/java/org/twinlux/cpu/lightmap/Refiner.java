package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;
import static org.twinlux.core.lightmap.Records.STREAM_CACHES;
import static org.twinlux.core.math.Floats.PI;

import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.lightmap.Cache;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.method.Seed;

/** Adds samples of direct light to a cache. They take a texel's locations in turn. */
final class Refiner extends Caster {
    private final Atlas atlas;
    private final float[] means;
    private final boolean ofSky;
    private final int kinds;
    private final boolean dropBuried;
    private final Var3 value = new Var3();

    Refiner(Bench bench, Seed seed, Cache cache) {
        super(bench.setting(), bench.setting().baked(), bench.baked(), seed);
        atlas = setting.cacheAtlas();
        means = bench.get(cache.store);
        ofSky = cache == Cache.SKY;
        kinds = cache.kinds() & setting.gathered();
        dropBuried = setting.parameters().paths().dropBuried();
    }

    void refine(int texel, int sample) {
        int locations = atlas.locationCount(texel);
        if (locations == 0) {
            return;
        }
        int at = PLANE_STRIDE * texel;
        float count = means[at + 3];
        startStream(STREAM_CACHES, texel, sample);
        random.draw(1);
        moveToLocation(atlas, texel, sample % locations);
        value.fill(0);
        if (!ofSky) {
            direct.estimate(surface, normal, kinds, random);
            value.set(direct.irradiance.get());
        }
        // Once each location has been found to lie in the open, only the sky needs the ray.
        boolean doubtful = dropBuried && (sample < locations || count < sample);
        if ((ofSky || doubtful) && !look()) {
            return;
        }
        if (!value.get().isFinite()) {
            nonFinite++;
            return;
        }
        Vec3.load(means, at).mix(value.get(), 1 / (count + 1)).store(means, at);
        means[at + 3] = count + 1;
    }

    /** Casts a ray for the sky, and returns whether it left from the open. */
    private boolean look() {
        float weight = scatter();
        if (advance(2, false) != Found.NOTHING) {
            locate();
            return !(dropBuried && provesBurial());
        }
        if (ofSky && lights.escaped(ray.direction)) {
            value.set(lights.sample.radiance.get().times(PI * weight));
        }
        return true;
    }
}
