package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.TALLY_PATHS;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;
import static org.twinlux.core.lightmap.Records.TALLY_VALID;
import static org.twinlux.core.math.Floats.positive;
import static org.twinlux.core.math.Floats.square;

import org.twinlux.core.lightmap.ProbeGrid;
import org.twinlux.core.lightmap.Store;
import org.twinlux.core.math.Harmonics;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;

/** Reads the irradiance volume. */
final class Volume {
    /** What a buried probe weighs, so that it counts where there is no other. */
    private static final float LEAST_TRUST = 1e-4f;

    private final ProbeGrid grid;
    private final float[] coefficients;
    private final float[] tallies;
    private final int firstSite;
    private final int harmonics;

    /** A point in units of probes. */
    private final Var3 place = new Var3();

    Volume(Bench bench) {
        grid = bench.setting().shown().grid();
        coefficients = bench.get(Store.HARMONICS);
        tallies = bench.get(Store.TALLIES);
        firstSite = bench.setting().texels();
        harmonics = bench.setting().parameters().maps().harmonics();
    }

    /** One of the probes around a point, by its trilinear weight if {@code u} is uniform in the unit cube. */
    int choose(Var3 point, Var3 u) {
        find(point);
        return probe(
                Math.min((int) (place.x + u.x), grid.countX() - 1),
                Math.min((int) (place.y + u.y), grid.countY() - 1),
                Math.min((int) (place.z + u.z), grid.countZ() - 1));
    }

    /** Trilinear, among the probes that have paths. One counts for little if even a few of those were buried. */
    void irradiance(Var3 point, Var3 normal, Var3 result) {
        result.fill(0);
        if (grid.count() == 0) {
            return;
        }
        find(point);
        float total = Float.MIN_NORMAL;
        for (int corner = 0; corner < 8; corner++) {
            int x = Math.min((int) place.x, grid.countX() - 2) + (corner & 1);
            int y = Math.min((int) place.y, grid.countY() - 2) + ((corner >> 1) & 1);
            int z = Math.min((int) place.z, grid.countZ() - 2) + (corner >> 2);
            int probe = probe(x, y, z);
            Vec3 near = Vec3.ONE.minus(place.get().minus(new Vec3(x, y, z)).abs());
            float weight = near.x() * near.y() * near.z() * trust(probe);
            total += weight;
            for (int i = 0; i < harmonics; i++) {
                result.add(Vec3.load(coefficients, 3 * (harmonics * probe + i))
                        .times(weight * Harmonics.cosineLobe(i) * Harmonics.of(i, normal.x, normal.y, normal.z)));
            }
        }
        result.set(positive(result.x) / total, positive(result.y) / total, positive(result.z) / total);
    }

    private float trust(int probe) {
        int at = TALLY_STRIDE * (firstSite + probe);
        float valid = tallies[at + TALLY_VALID];
        return valid == 0 ? 0 : LEAST_TRUST + square(square(square(square(valid / tallies[at + TALLY_PATHS]))));
    }

    private void find(Var3 point) {
        Vec3 p = point.get().minus(grid.first()).times(1 / grid.spacing());
        place.set(
                Math.clamp(p.x(), 0f, grid.countX() - 1f),
                Math.clamp(p.y(), 0f, grid.countY() - 1f),
                Math.clamp(p.z(), 0f, grid.countZ() - 1f));
    }

    private int probe(int x, int y, int z) {
        return (z * grid.countY() + y) * grid.countX() + x;
    }
}
