package org.twinlux.core.lightmap;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.nio.ByteBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.lightmap.Baker.Work;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;

/** One iteration after another: refine the caches, schedule, trace, merge. */
final class Solver {
    static final int STATE_BYTES = Controller.STATE_BYTES + Long.BYTES + Integer.BYTES * Cache.values().length;

    /** A texel counts as visible if the camera's rays find it in one of so many iterations. */
    private static final int SURVEY_ITERATIONS = 100;

    /** Of a budget. Paths gain more from the rest than from caches that fill sooner. */
    private static final double CACHES_SHARE = 0.5;

    /** Of what must be the same for every seed. */
    private static final Seed FIXED = Seed.reference(Integer.MAX_VALUE);

    private final Baker baker;
    private final LightmapParameters parameters;
    private final Filters filters;
    private final Controller controller;

    /** By cache: the samples that each texel has had. */
    private final int[] filled = new int[Cache.values().length];

    private Setting setting;
    private float @Nullable [] visible;
    private boolean sifted;
    private boolean summed;
    private long nonFinite;

    Solver(Baker baker, Setting setting) {
        this.baker = baker;
        this.setting = setting;
        parameters = setting.parameters();
        filters = new Filters(baker, parameters.display());
        controller = new Controller(parameters.schedule(), setting.samplesAtOnce());
        baker.load(setting);
    }

    /** Forgets what the edits make worthless, and nothing else. */
    @SuppressWarnings("ReferenceEquality") // a scene that has not changed keeps its setting
    void apply(Setting next, Set<Edit> edits) {
        if (next != setting) {
            setting = next;
            visible = null;
            baker.load(next);
        }
        sifted &= !edits.contains(Edit.MESH) && !edits.contains(Edit.CACHE_RESOLUTION);
        edits.stream().flatMap(edit -> edit.resets.stream()).distinct().forEach(this::clear);
    }

    void restart() {
        Store.LASTING.forEach(this::clear);
        controller.restart();
        nonFinite = 0;
        sifted = false;
    }

    Cost iterate(Seed seed, int iteration) {
        Cost once = charge(Pass.SIFT, sift());
        Cost cost = charge(Pass.CACHES, refineCaches(seed));
        Baker.Queued queued = schedule(seed, iteration);
        cost = cost.plus(charge(Pass.SCHEDULE, queued.work()));
        double spent = cost.seconds();
        int dose = controller.dose(queued.sites(), spent);
        cost = cost.plus(trace(seed, iteration, queued.sites(), dose));
        if (parameters.display().preview()) {
            cost = cost.plus(charge(Pass.DISPLAY, filters.denoised()));
        }
        controller.observe(queued.sites(), dose, spent, cost.seconds());
        return once.plus(cost);
    }

    /** By site, 1 or 0. It is the same for every seed. */
    float[] visible() {
        if (visible == null) {
            sift();
            for (int i = 0; i < SURVEY_ITERATIONS; i++) {
                baker.mark(FIXED, i);
            }
            visible = baker.read(Store.MARKS);
            baker.clear(Store.MARKS);
        }
        return visible;
    }

    long nonFinite() {
        return nonFinite;
    }

    void save(ByteBuffer to) {
        controller.save(to);
        to.putLong(nonFinite);
        for (int samples : filled) {
            to.putInt(samples);
        }
    }

    void restore(ByteBuffer from) {
        controller.restore(from);
        nonFinite = from.getLong();
        for (int i = 0; i < filled.length; i++) {
            filled[i] = from.getInt();
        }
        summed = false;
        sift();
    }

    @CanIgnoreReturnValue
    private Work sift() {
        if (sifted) {
            return Work.NONE;
        }
        sifted = true;
        Work work = baker.sift(FIXED, false);
        return setting.openings(true) == Store.OPENINGS ? work : work.plus(baker.sift(FIXED, true));
    }

    private void clear(Store store) {
        baker.clear(store);
        for (Cache cache : Cache.values()) {
            if (cache.store == store) {
                filled[cache.ordinal()] = 0;
                summed = false;
            }
        }
    }

    private Work refineCaches(Seed seed) {
        double allowed = CACHES_SHARE * 1e-3 * parameters.schedule().budgetMs();
        int round = parameters.caches().cacheRound();
        // Under a budget, the first sample shows how many more fit.
        Work work = refine(seed, allowed == 0 ? round : 1);
        if (allowed > 0) {
            work = work.plus(refine(seed, (int) Math.min(allowed / work.seconds(), round) - 1));
        }
        if (!summed && setting.cached() != 0) {
            work = work.plus(filters.sumCaches());
            summed = true;
        }
        return work;
    }

    /** Adds up to so many samples to each cache that is not full. */
    private Work refine(Seed seed, int samples) {
        Work work = Work.NONE;
        for (Cache cache : setting.caches()) {
            int first = filled[cache.ordinal()];
            int more = Math.min(samples, cache.samples(parameters) - first);
            if (more > 0) {
                work = work.plus(baker.refine(seed, cache, first, more));
                filled[cache.ordinal()] += more;
                summed = false;
            }
        }
        return work;
    }

    private Baker.Queued schedule(Seed seed, int iteration) {
        if (parameters.schedule().scoredOnly()) {
            baker.write(Store.MARKS, visible());
            return baker.queue(false);
        }
        if (!parameters.schedule().viewPriority()) {
            return baker.queue(true);
        }
        Work marking = baker.mark(seed, iteration);
        Baker.Queued queued = baker.queue(false);
        return new Baker.Queued(queued.sites(), marking.plus(queued.work()));
    }

    private Cost trace(Seed seed, int iteration, int sites, int dose) {
        int most = Math.ceilDiv(dose, 1 << Round.DOSE_BITS);
        Work tracing = Work.NONE;
        Work merging = Work.NONE;
        if (sites > 0) {
            // Equal rounds, so that the last does not leave a GPU idle.
            int size = Math.ceilDiv(most, Math.ceilDiv(most, setting.capacity() / sites));
            for (int first = 0; first < most; first += size) {
                Round round = new Round(iteration, sites, dose, first, Math.min(size, most - first));
                tracing = tracing.plus(baker.trace(seed, round));
                merging = merging.plus(baker.merge(round));
            }
        }
        return charge(Pass.TRACE, tracing).plus(charge(Pass.MERGE, merging));
    }

    private Cost charge(Pass pass, Work work) {
        nonFinite += work.nonFinite();
        return pass.of(work);
    }
}
