package org.twinlux.cpu.path;

import static org.twinlux.core.path.PixelSums.SUM_ALBEDO;
import static org.twinlux.core.path.PixelSums.SUM_COLOR;
import static org.twinlux.core.path.PixelSums.SUM_DEPTH;
import static org.twinlux.core.path.PixelSums.SUM_DIRECT;
import static org.twinlux.core.path.PixelSums.SUM_NORMAL;
import static org.twinlux.core.path.PixelSums.SUM_SQUARES;

import java.util.Arrays;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.path.PixelSums;
import org.twinlux.cpu.rows.Row;

/** Some samples, numbered from 0, and what their paths have found, until they are summed in that order. */
final class Round {
    final int[] pixels;
    final int[] samples;

    /** For each sample, laid out like a pixel's sums. */
    private final float[] values;

    private final int stride;
    int count;

    Round(int capacity, int stride) {
        this.stride = stride;
        pixels = new int[capacity];
        samples = new int[capacity];
        values = new float[stride * capacity];
    }

    private boolean hasLayers() {
        return stride > SUM_DIRECT;
    }

    void load(int index, Path path) {
        path.radiance.set(Vec3.load(values, stride * index + SUM_COLOR));
        if (hasLayers()) {
            path.direct.set(Vec3.load(values, stride * index + SUM_DIRECT));
            path.albedo.set(Vec3.load(values, stride * index + SUM_ALBEDO));
            path.normal.set(Vec3.load(values, stride * index + SUM_NORMAL));
            path.distance = values[stride * index + SUM_DEPTH];
        }
    }

    void store(int index, Path path) {
        path.radiance.get().store(values, stride * index + SUM_COLOR);
        if (hasLayers()) {
            path.direct.get().store(values, stride * index + SUM_DIRECT);
            path.albedo.get().store(values, stride * index + SUM_ALBEDO);
            path.normal.get().store(values, stride * index + SUM_NORMAL);
            values[stride * index + SUM_DEPTH] = path.distance;
        }
    }

    /** Adds a row to one value of each of these samples. */
    void add(int field, Row row, int[] indices, int lanes) {
        for (int lane = 0; lane < lanes; lane++) {
            values[stride * indices[lane] + field] += row.lanes[lane];
        }
    }

    /** Empties it. */
    void addTo(PixelSums sums) {
        for (int index = 0; index < count; index++) {
            addTo(sums, index);
        }
        Arrays.fill(values, 0, stride * count, 0);
        count = 0;
    }

    private void addTo(PixelSums sums, int index) {
        int from = stride * index;
        if (!Vec3.load(values, from + SUM_COLOR).isFinite()) {
            sums.countNonFinite(pixels[index], 1, samples[index]);
            return;
        }
        int to = stride * pixels[index];
        for (int channel = 0; channel < 3; channel++) {
            double value = values[from + SUM_COLOR + channel];
            sums.values()[to + SUM_COLOR + channel] += value;
            sums.values()[to + SUM_SQUARES + channel] += value * value;
        }
        for (int i = SUM_DIRECT; i < stride; i++) {
            sums.values()[to + i] += values[from + i];
        }
    }
}
