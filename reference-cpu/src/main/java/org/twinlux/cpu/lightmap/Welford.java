package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.BLACK_BUCKETS;
import static org.twinlux.core.lightmap.Records.FIRST_BUCKET;
import static org.twinlux.core.lightmap.Records.TALLY_BUCKETS;
import static org.twinlux.core.lightmap.Records.TALLY_BUCKET_COUNT;
import static org.twinlux.core.lightmap.Records.TALLY_BUCKET_SUM;
import static org.twinlux.core.lightmap.Records.TALLY_CONVERGED;
import static org.twinlux.core.lightmap.Records.TALLY_COUNTED;
import static org.twinlux.core.lightmap.Records.TALLY_MEAN;
import static org.twinlux.core.lightmap.Records.TALLY_PATHS;
import static org.twinlux.core.lightmap.Records.TALLY_SPREAD;

import org.twinlux.core.math.Floats;

/** The uncertainty of each tally's mean luminance, from buckets of paths that double in size. */
record Welford(float[] tallies, float tolerance, int minBuckets) {
    /** A normal error stays within so many standard errors 95% of the time. */
    private static final float CONFIDENCE = 1.959964f;

    /** Counts a path of the tally at this offset. */
    void add(int at, boolean valid, float luminance) {
        if (valid) {
            tallies[at + TALLY_BUCKET_SUM] += luminance;
            tallies[at + TALLY_BUCKET_COUNT]++;
        }
        int paths = (int) ++tallies[at + TALLY_PATHS];
        int units = paths / FIRST_BUCKET + 1;
        if (paths % FIRST_BUCKET == 0 && Integer.bitCount(units) == 1) {
            close(at, Integer.numberOfTrailingZeros(units));
        }
    }

    /** Of one path. It needs two buckets. */
    float variance(int at) {
        return Floats.positive(tallies[at + TALLY_SPREAD]) / (tallies[at + TALLY_BUCKETS] - 1);
    }

    boolean isWithinTolerance(float mean, float standardError) {
        return CONFIDENCE * standardError <= tolerance * mean;
    }

    private void close(int at, int closed) {
        float count = tallies[at + TALLY_BUCKET_COUNT];
        if (count > 0) {
            float x = tallies[at + TALLY_BUCKET_SUM] / count;
            float d = x - tallies[at + TALLY_MEAN];
            tallies[at + TALLY_COUNTED] += count;
            tallies[at + TALLY_MEAN] += d * count / tallies[at + TALLY_COUNTED];
            tallies[at + TALLY_SPREAD] += count * d * (x - tallies[at + TALLY_MEAN]);
            tallies[at + TALLY_BUCKETS]++;
        }
        tallies[at + TALLY_BUCKET_SUM] = 0;
        tallies[at + TALLY_BUCKET_COUNT] = 0;
        float mean = tallies[at + TALLY_MEAN];
        boolean converged = mean == 0
                ? closed >= minBuckets + BLACK_BUCKETS
                : tallies[at + TALLY_BUCKETS] >= minBuckets
                        && isWithinTolerance(mean, Floats.sqrt(variance(at) / tallies[at + TALLY_COUNTED]));
        tallies[at + TALLY_CONVERGED] = converged ? 1 : 0;
    }
}
