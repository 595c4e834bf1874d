package org.twinlux.core.lightmap;

import static org.twinlux.core.lightmap.Records.PIXEL_STRIDE;
import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;
import static org.twinlux.core.lightmap.Records.SAMPLE_STRIDE;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;

import java.util.Arrays;
import java.util.List;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.compile.View;

/**
 * All that the passes of an iteration read, besides the stores. Tables that stay the same are the same objects.
 *
 * @param baked what paths meet: proxies, and no moving objects. Its map leads into the caches' atlas
 * @param shown what the camera sees. Its map leads into the light map's atlas
 * @param samplesAtOnce how many paths the twin likes to trace between merges
 */
public record Setting(
        LightmapParameters parameters,
        Atlas atlas,
        Atlas cacheAtlas,
        Scenery baked,
        Scenery shown,
        View view,
        int samplesAtOnce) {
    /** Of the atlas's whole rectangle. */
    public int texels() {
        return atlas.charts().length;
    }

    public int cacheTexels() {
        return parameters.caches().caches() ? cacheAtlas.charts().length : 0;
    }

    public Atlas atlas(boolean ofCaches) {
        return ofCaches ? cacheAtlas : atlas;
    }

    /** The store that says which of an atlas's locations lie in the open. */
    public Store openings(boolean ofCaches) {
        return atlas(ofCaches).equals(atlas) ? Store.OPENINGS : Store.CACHE_OPENINGS;
    }

    public int sites() {
        return texels() + baked.grid().count();
    }

    public int pixels() {
        return view.width() * view.height();
    }

    /** The camera casts one ray through each stratum of the film. */
    public int strataX() {
        return Math.ceilDiv(view.width(), parameters.schedule().viewStride());
    }

    public int strataY() {
        return Math.ceilDiv(view.height(), parameters.schedule().viewStride());
    }

    /** The kinds of light that paths gather at a vertex, instead of finding them with their next ray. */
    public int gathered() {
        return baked.lights().present() & (parameters.paths().nextEvent() ? ~0 : ~LightHash.KIND_AREA);
    }

    /** The caches that are on and have a light. */
    public List<Cache> caches() {
        return Arrays.stream(Cache.values())
                .filter(cache -> cache.samples(parameters) > 0 && (cache.kinds() & gathered()) != 0)
                .toList();
    }

    /** The kinds of light that they hold. */
    public int cached() {
        return caches().stream().mapToInt(Cache::kinds).sum();
    }

    /** The most paths in a {@link Round}. */
    int capacity() {
        LightmapParameters.Schedule schedule = parameters.schedule();
        long most = (long) sites() * (schedule.budgetMs() > 0 ? schedule.maxPaths() : schedule.paths());
        return Math.max(sites(), (int) Math.min(most, samplesAtOnce));
    }

    public int floats(Store store) {
        return switch (store) {
            case TALLIES -> TALLY_STRIDE * sites();
            case HARMONICS -> 3 * parameters.maps().harmonics() * baked.grid().count();
            case MARKS -> sites();
            case OPENINGS -> texels();
            case CACHE_OPENINGS -> openings(true) == store ? cacheTexels() : 0;
            case SUN, POINT, AREA, SKY, DIRECT -> PLANE_STRIDE * cacheTexels();
            case DISPLAY -> PLANE_STRIDE * texels();
            case SCRATCH -> PLANE_STRIDE * Math.max(texels(), cacheTexels());
            case SAMPLES -> SAMPLE_STRIDE * capacity();
            case PIXELS -> PIXEL_STRIDE * pixels();
        };
    }
}
