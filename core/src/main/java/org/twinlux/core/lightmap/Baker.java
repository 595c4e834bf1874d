package org.twinlux.core.lightmap;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import org.twinlux.core.method.Seed;

/** What a twin supplies: the stores, and the passes over them. Each call returns once its work is done. */
public interface Baker extends AutoCloseable {
    /**
     * What a pass took.
     *
     * @param rays those that look for the nearest surface
     * @param nonFinite samples that were dropped for being NaN or infinite
     */
    record Work(double seconds, long rays, long shadowRays, long nonFinite) {
        public static final Work NONE = new Work(0, 0, 0, 0);

        public Work plus(Work other) {
            return new Work(
                    seconds + other.seconds,
                    rays + other.rays,
                    shadowRays + other.shadowRays,
                    nonFinite + other.nonFinite);
        }
    }

    /** The number of sites that were queued, and what that took. */
    record Queued(int sites, Work work) {}

    /** How many paths it likes to trace between merges. */
    int samplesAtOnce();

    /** Holds for the calls that follow. A store whose size changes is cleared. */
    void load(Setting setting);

    /** Finds the locations of the light map's atlas, or of the caches', that lie in the open. */
    Work sift(Seed seed, boolean ofCaches);

    /** Adds so many samples to every texel of a cache, in their order. */
    Work refine(Seed seed, Cache cache, int first, int samples);

    /** Sums the caches into a plane. */
    Work combine(Store target);

    /** Marks the texel and a probe behind each stratum of the film. */
    @CanIgnoreReturnValue
    Work mark(Seed seed, int iteration);

    /** Queues each site once that is marked, or every site, unless it is culled. It clears the marks. */
    Queued queue(boolean everySite);

    Work trace(Seed seed, Round round);

    /** Folds a round's samples into their sites' tallies, in their order. */
    Work merge(Round round);

    /** Makes a plane of the three floats at this offset of each texel's tally, with its irradiance's variance. */
    Work resolve(int field, Store target);

    Work denoise(int level, Store source, Store target);

    Work dilate(boolean ofCaches, Store source, Store target);

    /** Adds so many samples to every pixel, lit by {@link Store#DISPLAY} and the probes. */
    Work view(Seed seed, int samples);

    /** A copy. */
    float[] read(Store store);

    void write(Store store, float[] values);

    void clear(Store store);

    String device();

    @Override
    void close();
}
