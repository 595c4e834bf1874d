package org.twinlux.cpu.guide;

import static org.twinlux.core.guide.GuideField.LIGHT_GROUPS;

import org.twinlux.core.math.Cdf;
import org.twinlux.cpu.random.SampleStream;

/** Picks a group of lights, or none, by a cell's boosts. MIS keeps the usual chances, so a bounce need not know these. */
public final class LightGroups {
    /** The least share of its usual chance that a group keeps. */
    private static final float FLOOR = 0.25f;

    /** Of the last pick: its group or -1, that group's usual chance, and its chance over that. */
    int group = -1;

    float usual;
    float boost;

    private final int[] starts = new int[LIGHT_GROUPS + 1];
    private final float[] shares = new float[LIGHT_GROUPS];
    private int bits;

    /** Under the light tree, all lights are one group. */
    LightGroups(Cdf picks, boolean byTree) {
        int length = byTree ? picks.size() : Math.ceilDiv(picks.size(), LIGHT_GROUPS);
        for (int g = 0; g < LIGHT_GROUPS; g++) {
            starts[g + 1] = picks.sums()[Math.min((g + 1) * length, picks.size())];
            shares[g] = (starts[g + 1] - starts[g]) * (1f / Cdf.TOTAL);
        }
    }

    /** False if the vertex takes no light sample. */
    boolean pick(float[] cells, int boosts, int given) {
        float total = 0;
        for (int g = 0; g < LIGHT_GROUPS; g++) {
            total += cells[boosts + g] * shares[g];
        }
        float scale = (1 - FLOOR) / (total > 1 ? total : 1);
        float u = SampleStream.unit(given);
        for (group = 0; group < LIGHT_GROUPS; group++) {
            usual = shares[group];
            boost = FLOOR + scale * cells[boosts + group];
            u -= boost * usual;
            if (u < 0) {
                long fresh = Integer.toUnsignedLong(SampleStream.derive(given, 0));
                bits = (starts[group] << 2) + (int) ((fresh * (starts[group + 1] - starts[group])) >>> 30);
                return true;
            }
        }
        group = -1;
        return false;
    }

    /** Leaves the pick as it is. */
    boolean keep(int given) {
        bits = given;
        boost = 1;
        return true;
    }

    /** Bits that choose a light within the group. */
    public int bits() {
        return bits;
    }

    public float boost() {
        return boost;
    }
}
