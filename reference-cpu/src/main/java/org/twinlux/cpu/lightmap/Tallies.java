package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.MOST_PATHS;
import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;
import static org.twinlux.core.lightmap.Records.SAMPLE_DIRECTION;
import static org.twinlux.core.lightmap.Records.SAMPLE_OPEN;
import static org.twinlux.core.lightmap.Records.SAMPLE_SKY;
import static org.twinlux.core.lightmap.Records.SAMPLE_STRIDE;
import static org.twinlux.core.lightmap.Records.SAMPLE_VALUE;
import static org.twinlux.core.lightmap.Records.TALLY_BUCKETS;
import static org.twinlux.core.lightmap.Records.TALLY_CONVERGED;
import static org.twinlux.core.lightmap.Records.TALLY_DIRECTION;
import static org.twinlux.core.lightmap.Records.TALLY_IRRADIANCE;
import static org.twinlux.core.lightmap.Records.TALLY_OPEN;
import static org.twinlux.core.lightmap.Records.TALLY_PATHS;
import static org.twinlux.core.lightmap.Records.TALLY_SCHEDULED;
import static org.twinlux.core.lightmap.Records.TALLY_SKY;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;
import static org.twinlux.core.lightmap.Records.TALLY_VALID;

import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.lightmap.LightmapParameters;
import org.twinlux.core.lightmap.Round;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Harmonics;
import org.twinlux.core.math.Vec3;

/** The means that the bake consists of. Invalid paths count in none of them. */
final class Tallies {
    private final Atlas atlas;
    private final int[] queue;
    private final float[] openings;
    private final float[] tallies;
    private final float[] samples;
    private final float[] coefficients;
    private final int harmonics;
    private final boolean culling;
    private final Welford welford;

    Tallies(Bench bench) {
        LightmapParameters parameters = bench.setting().parameters();
        atlas = bench.setting().atlas();
        queue = bench.queue();
        openings = bench.get(Store.OPENINGS);
        tallies = bench.get(Store.TALLIES);
        samples = bench.get(Store.SAMPLES);
        coefficients = bench.get(Store.HARMONICS);
        harmonics = parameters.maps().harmonics();
        culling = parameters.schedule().culling();
        welford = new Welford(
                tallies,
                (float) parameters.schedule().tolerance(),
                parameters.schedule().minBuckets());
    }

    /** Whether a site can use more paths. If so, it counts as scheduled. */
    boolean admit(int site) {
        int at = TALLY_STRIDE * site;
        boolean admitted = (site >= openings.length || openings[site] > 0)
                && tallies[at + TALLY_PATHS] < MOST_PATHS
                && !(culling && tallies[at + TALLY_CONVERGED] > 0);
        if (admitted) {
            tallies[at + TALLY_SCHEDULED]++;
        }
        return admitted;
    }

    /** The round's samples are summed first, so that a long run loses few digits. */
    void merge(Round round, int entry) {
        int site = queue[entry];
        int at = TALLY_STRIDE * site;
        int first = SAMPLE_STRIDE * entry * round.size();
        int end = first + SAMPLE_STRIDE * round.pathsOf(site);
        float[] sums = new float[TALLY_OPEN + 1];
        for (int sample = first; sample < end; sample += SAMPLE_STRIDE) {
            Vec3 value = Vec3.load(samples, sample + SAMPLE_VALUE);
            boolean valid = samples[sample + SAMPLE_SKY] >= 0;
            welford.add(at, valid, value.luminance());
            if (valid) {
                Vec3.load(sums, TALLY_IRRADIANCE).plus(value).store(sums, TALLY_IRRADIANCE);
                Vec3.load(sums, TALLY_DIRECTION)
                        .plus(value.luminance(), Vec3.load(samples, sample + SAMPLE_DIRECTION))
                        .store(sums, TALLY_DIRECTION);
                sums[TALLY_SKY] += samples[sample + SAMPLE_SKY];
                sums[TALLY_OPEN] += samples[sample + SAMPLE_OPEN];
                sums[TALLY_VALID]++;
            }
        }
        float count = sums[TALLY_VALID];
        if (count == 0) {
            return;
        }
        tallies[at + TALLY_VALID] += count;
        float share = count / tallies[at + TALLY_VALID];
        for (int field = 0; field < sums.length; field++) {
            if (field != TALLY_VALID && field != TALLY_PATHS) {
                tallies[at + field] = Floats.mix(tallies[at + field], sums[field] / count, share);
            }
        }
        if (site >= atlas.charts().length) {
            project(site - atlas.charts().length, first, end, count, share);
        }
    }

    private void project(int probe, int first, int end, float count, float share) {
        for (int i = 0; i < harmonics; i++) {
            Vec3 sum = Vec3.ZERO;
            for (int sample = first; sample < end; sample += SAMPLE_STRIDE) {
                if (samples[sample + SAMPLE_SKY] >= 0) {
                    Vec3 d = Vec3.load(samples, sample + SAMPLE_DIRECTION);
                    sum = sum.plus(Harmonics.of(i, d.x(), d.y(), d.z()), Vec3.load(samples, sample + SAMPLE_VALUE));
                }
            }
            int at = 3 * (harmonics * probe + i);
            Vec3.load(coefficients, at).mix(sum.times(1 / count), share).store(coefficients, at);
        }
    }

    void resolve(int texel, int field, float[] plane) {
        int at = TALLY_STRIDE * texel;
        if (tallies[at + TALLY_VALID] == 0) {
            Plane.empty(plane, texel);
            return;
        }
        Vec3.load(tallies, at + field).store(plane, PLANE_STRIDE * texel);
        plane[PLANE_STRIDE * texel + Plane.VARIANCE] = tallies[at + TALLY_BUCKETS] < 2
                ? spatialVariance(texel)
                : welford.variance(at) / tallies[at + TALLY_VALID];
    }

    /** Over 3x3 texels. With fewer than three values there, the error is taken to be as large as they are. */
    private float spatialVariance(int texel) {
        float count = 0;
        float sum = 0;
        float squares = 0;
        for (int i = 0; i < 9; i++) {
            int other = Plane.neighbour(
                    atlas, atlas.charts()[texel], texel % atlas.width() + i % 3 - 1, texel / atlas.width() + i / 3 - 1);
            if (other >= 0 && tallies[TALLY_STRIDE * other + TALLY_VALID] > 0) {
                float luminance = Vec3.load(tallies, TALLY_STRIDE * other + TALLY_IRRADIANCE)
                        .luminance();
                count++;
                sum += luminance;
                squares += luminance * luminance;
            }
        }
        return count < 3 ? squares / count : Floats.positive(squares - sum * sum / count) / (count - 1);
    }
}
