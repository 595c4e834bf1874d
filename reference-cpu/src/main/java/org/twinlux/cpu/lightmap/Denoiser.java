package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;
import static org.twinlux.core.lightmap.Records.TALLY_CONVERGED;
import static org.twinlux.core.lightmap.Records.TALLY_STRIDE;
import static org.twinlux.cpu.lightmap.Plane.VARIANCE;

import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Vec3;

/** One a-trous pass within each chart. As a texel's error falls, so do its tolerance of luminance and its spacing. */
record Denoiser(Plane source, float[] target, float[] tallies, float tolerance, int level) {
    private static final float[] B3 = {0.375f, 0.25f, 0.0625f};
    private static final float SIGMA = 4;

    void filter(int texel) {
        float[] values = source.values();
        int at = PLANE_STRIDE * texel;
        if (values[at + VARIANCE] < 0 || tallies[TALLY_STRIDE * texel + TALLY_CONVERGED] > 0) {
            System.arraycopy(values, at, target, at, PLANE_STRIDE);
            return;
        }
        int chart = source.atlas().charts()[texel];
        int x = texel % source.atlas().width();
        int y = texel / source.atlas().width();
        float luminance = Vec3.load(values, at).luminance();
        float deviation = Floats.sqrt(smoothVariance(chart, x, y));
        float need = Math.min(deviation / (tolerance * Math.abs(luminance) + Float.MIN_NORMAL), 1);
        int spacing = Math.max((int) (need * (1 << level) + 0.5f), 1);
        float sharpness = 1 / (SIGMA * deviation + 1e-10f);
        float total = 0;
        float variance = 0;
        Vec3.ZERO.store(target, at);
        for (int i = 0; i < 25; i++) {
            int dx = i % 5 - 2;
            int dy = i / 5 - 2;
            int tap = source.tap(chart, x + spacing * dx, y + spacing * dy);
            if (tap >= 0) {
                Vec3 color = Vec3.load(values, tap);
                float likeness = (float) Math.exp(-Math.abs(color.luminance() - luminance) * sharpness);
                float weight = B3[Math.abs(dx)] * B3[Math.abs(dy)] * likeness;
                Vec3.load(target, at).plus(weight, color).store(target, at);
                variance += weight * weight * values[tap + VARIANCE];
                total += weight;
            }
        }
        Vec3.load(target, at).times(1 / total).store(target, at);
        target[at + VARIANCE] = variance / (total * total);
    }

    /** A few buckets give a rough variance, so it is blurred over 3x3 texels. */
    private float smoothVariance(int chart, int x, int y) {
        float sum = 0;
        float total = 0;
        for (int i = 0; i < 9; i++) {
            int tap = source.tap(chart, x + i % 3 - 1, y + i / 3 - 1);
            if (tap >= 0) {
                float weight = (i % 3 == 1 ? 2 : 1) * (i / 3 == 1 ? 2 : 1);
                sum += weight * source.values()[tap + VARIANCE];
                total += weight;
            }
        }
        return sum / total;
    }
}
