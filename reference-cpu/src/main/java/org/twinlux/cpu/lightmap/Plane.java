package org.twinlux.cpu.lightmap;

import static org.twinlux.core.lightmap.Records.PLANE_STRIDE;

import java.util.List;
import org.twinlux.core.atlas.Atlas;
import org.twinlux.core.math.Floats;
import org.twinlux.core.math.Var3;
import org.twinlux.core.math.Vec3;

/** A colour and its variance for each texel of an atlas. An empty texel is black, with a variance of -1. */
record Plane(Atlas atlas, float[] values) {
    static final int VARIANCE = 3;

    /** Less than this may be the rounding of a tap that belongs to another chart. */
    private static final float LEAST_WEIGHT = 1e-3f;

    /** The texel at (x, y) if it lies in this chart, else -1. */
    static int neighbour(Atlas atlas, int chart, int x, int y) {
        int texel = y * atlas.width() + x;
        return x >= 0 && x < atlas.width() && y >= 0 && y < atlas.height() && atlas.charts()[texel] == chart
                ? texel
                : -1;
    }

    static void empty(float[] values, int texel) {
        Vec3.ZERO.store(values, PLANE_STRIDE * texel);
        values[PLANE_STRIDE * texel + VARIANCE] = -1;
    }

    /** The offset of the texel at (x, y) if it lies in this chart and has a value, else -1. */
    int tap(int chart, int x, int y) {
        int texel = neighbour(atlas, chart, x, y);
        return texel >= 0 && values[PLANE_STRIDE * texel + VARIANCE] >= 0 ? PLANE_STRIDE * texel : -1;
    }

    /** Bilinear, over the texels that have a value. False if none has. */
    boolean fetch(Var3 position, Var3 color) {
        int left = Math.clamp((int) (position.x - 0.5f), 0, atlas.width() - 2);
        int top = Math.clamp((int) (position.y - 0.5f), 0, atlas.height() - 2);
        float across = position.x - 0.5f - left;
        float down = position.y - 0.5f - top;
        float total = 0;
        color.fill(0);
        for (int corner = 0; corner < 4; corner++) {
            int at = PLANE_STRIDE * ((top + (corner >> 1)) * atlas.width() + left + (corner & 1));
            float weight = Floats.positive(((corner & 1) == 0 ? 1 - across : across) * (corner < 2 ? 1 - down : down));
            total += values[at + VARIANCE] >= 0 ? weight : 0;
            color.add(Vec3.load(values, at).times(weight));
        }
        color.scale(1 / Math.max(total, LEAST_WEIGHT));
        return total > LEAST_WEIGHT;
    }

    /** Makes a texel the sum of the caches, or empty if one of them has no sample there. */
    void combine(int texel, List<float[]> caches) {
        int at = PLANE_STRIDE * texel;
        Vec3.ZERO.store(values, at);
        values[at + VARIANCE] = 0;
        for (int i = 0; i < caches.size(); i++) {
            if (caches.get(i)[at + 3] == 0) {
                empty(values, texel);
                return;
            }
            Vec3.load(values, at).plus(Vec3.load(caches.get(i), at)).store(values, at);
        }
    }

    /** Copies a texel. An empty one gets the mean of its neighbours in the chart. */
    void dilate(int texel, float[] target) {
        int at = PLANE_STRIDE * texel;
        int chart = atlas.charts()[texel];
        System.arraycopy(values, at, target, at, PLANE_STRIDE);
        if (chart < 0 || values[at + VARIANCE] >= 0) {
            return;
        }
        int count = 0;
        for (int i = 0; i < 9; i++) {
            int tap = tap(chart, texel % atlas.width() + i % 3 - 1, texel / atlas.width() + i / 3 - 1);
            if (tap >= 0) {
                count++;
                Vec3.load(target, at).mix(Vec3.load(values, tap), 1f / count).store(target, at);
                target[at + VARIANCE] = 0;
            }
        }
    }
}
