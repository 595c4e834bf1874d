package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.LightHash.KINDS_SAMPLED;
import static org.twinlux.core.lightmap.LightHash.KIND_AREA;
import static org.twinlux.core.lightmap.LightHash.KIND_SKY;
import static org.twinlux.core.lightmap.Records.FIRST_BUCKET;
import static org.twinlux.core.lightmap.Records.ROULETTE_VERTEX;
import static org.twinlux.core.lightmap.Records.SAMPLE_DIRECTION;
import static org.twinlux.core.lightmap.Records.SAMPLE_OPEN;
import static org.twinlux.core.lightmap.Records.SAMPLE_SKY;
import static org.twinlux.core.lightmap.Records.SAMPLE_STRIDE;
import static org.twinlux.core.lightmap.Records.SAMPLE_VALUE;
import static org.twinlux.core.lightmap.Records.TALLY_PATHS;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;
import static org.twinlux.core.math.Floats.INV_PI;
import static org.twinlux.core.math.Floats.PI;
import static org.twinlux.core.path.Dimensions.BSDF_U;
import static org.twinlux.core.path.Dimensions.BSDF_V;
import static org.twinlux.core.path.Dimensions.LIGHT_PICK;
import static org.twinlux.core.path.Dimensions.ROULETTE;

import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.Round;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.math.Warps;
import org.twinlux.core.method.Seed;

/** The estimator: paths from a texel or a probe, which find all its light but that straight from the sun and lamps. */
final class PathBaker extends Caster {
    private static final float MAX_SURVIVAL = 0.95f;

    private final Round round;
    private final LightmapParameters.Paths parameters;
    private final int[] queue;
    private final float[] openings;
    private final float[] tallies;
    private final float[] samples;
    private final Plane caches;
    private final int gathered;
    private final int cached;

    /** The kinds of light that a ray must find, unless the last vertex has gathered them. */
    private final int findable;

    /** {@code KIND_AREA} if the map holds the direct light of area lights, else 0. */
    private final int inMap;

    private final float aoRange;
    private final Var3 throughput = new Var3();
    private final Var3 radiance = new Var3();
    private final Var3 scratch = new Var3();

    /** What the direct light at the texel adds to the path's luminance times its first direction. */
    private final Var3 pull = new Var3();

    /** The kinds of light that the ray looks for. */
    private int sought;

    PathBaker(Bench bench, Seed seed, Round round) {
        super(bench.setting(), bench.setting().baked(), bench.baked(), seed);
        this.round = round;
        parameters = setting.parameters().paths();
        queue = bench.queue();
        openings = bench.get(Store.OPENINGS);
        tallies = bench.get(Store.TALLIES);
        samples = bench.get(Store.SAMPLES);
        caches = new Plane(setting.cacheAtlas(), bench.get(Store.DIRECT));
        gathered = setting.gathered() & KINDS_SAMPLED;
        cached = setting.cached();
        findable = scenery.lights().present() & ~gathered;
        inMap = setting.parameters().lighting().bakeEmitters() ? KIND_AREA : 0;
        aoRange = (float) setting.parameters().maps().aoRange();
    }

    void trace(int sample) {
        int site = queue[sample / round.size()];
        int path = sample % round.size();
        if (path >= round.pathsOf(site)) {
            return;
        }
        int at = SAMPLE_STRIDE * sample;
        float weight = start(site, (int) tallies[TALLY_STRIDE * site + TALLY_PATHS] + path);
        ray.direction.get().store(samples, at + SAMPLE_DIRECTION);
        Found found = extend(2);
        boolean buried = found != Found.NOTHING && parameters.dropBuried() && provesBurial();
        samples[at + SAMPLE_SKY] = found == Found.NOTHING ? weight : 0;
        samples[at + SAMPLE_OPEN] = hit.t > aoRange ? weight : 0;
        for (int vertex = 2; !buried && found == Found.SURFACE && shade(vertex); vertex++) {
            found = extend(vertex + 1);
        }
        radiance.get().store(samples, at + SAMPLE_VALUE);
        if (inMap != 0) {
            Vec3.load(samples, at + SAMPLE_DIRECTION)
                    .plus(1 / (Math.abs(radiance.get().luminance()) + Float.MIN_NORMAL), pull.get())
                    .store(samples, at + SAMPLE_DIRECTION);
        }
        boolean finite = radiance.get().isFinite();
        if (buried || !finite) {
            samples[at + SAMPLE_SKY] = -1;
            nonFinite += finite ? 0 : 1;
        }
    }

    /** Sets the first ray of a site's nth path, and returns its weight in a cosine-weighted mean. */
    private float start(int site, int index) {
        int bucket = 31 - Integer.numberOfLeadingZeros(index / FIRST_BUCKET + 1);
        startStream(bucket, site, index - FIRST_BUCKET * ((1 << bucket) - 1));
        random.draw(1);
        radiance.fill(0);
        pull.fill(0);
        sought = (findable & KIND_SKY) | inMap;
        if (site >= setting.texels()) {
            scenery.grid().position(site - setting.texels(), ray.origin);
            ray.direction.set(Warps.sphere(random.get(BSDF_U), random.get(BSDF_V)));
            ray.tMax = Float.POSITIVE_INFINITY;
            ray.fromTriangle = -1;
            throughput.fill(4 * PI);
            return 1;
        }
        int open = (int) openings[site];
        moveToLocation(setting.atlas(), site, nthOpen(open, (int) (random.get(LIGHT_PICK) * Integer.bitCount(open))));
        float weight = scatter();
        throughput.fill(PI * weight);
        if ((inMap & gathered) != 0) {
            direct.estimate(surface, normal, KIND_AREA, random);
            radiance.set(direct.irradiance.get());
            pull.set(direct.moment.get().plus(-radiance.get().luminance(), ray.direction.get()));
            sought &= ~KIND_AREA;
        }
        return weight;
    }

    private Found extend(int vertex) {
        Found found = advance(vertex, (sought & KIND_AREA) != 0);
        if (found == Found.NOTHING && (sought & KIND_SKY) != 0 && lights.escaped(ray.direction)) {
            emission.add(lights.sample.radiance.get());
        }
        radiance.add(emission.get().times(throughput.get()));
        if (found != Found.NOTHING && (vertex == 2 || cached != 0)) {
            locate();
        }
        return found;
    }

    /** Gathers a vertex's direct light, and returns whether the path has another ray to cast. */
    private boolean shade(int vertex) {
        if (vertex >= parameters.lastVertex()) {
            return false;
        }
        bsdf.albedo(scratch);
        throughput.scale(scratch.get());
        if (throughput.get().abs().sum() == 0) {
            return false;
        }
        int known = cached != 0 && chart >= 0 && caches.fetch(inAtlas, scratch) ? cached : 0;
        if (known != 0) {
            radiance.add(scratch.get().times(throughput.get()).times(INV_PI));
        }
        if ((gathered & ~known) != 0) {
            direct.estimate(surface, normal, gathered & ~known, random);
            radiance.add(direct.irradiance.get().times(throughput.get()).times(INV_PI));
        }
        sought = findable & ~known;
        if (vertex + 1 == parameters.lastVertex() && sought == 0) {
            return false;
        }
        if (parameters.roulette() && vertex >= ROULETTE_VERTEX) {
            float survival = Math.min(throughput.get().abs().max() * INV_PI, MAX_SURVIVAL);
            if (!(random.get(ROULETTE) < survival)) {
                return false;
            }
            throughput.scale(1 / survival);
        }
        throughput.scale(scatter());
        return true;
    }
}
