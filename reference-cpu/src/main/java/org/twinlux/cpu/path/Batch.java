package org.twinlux.cpu.path;

import static org.twinlux.core.path.PixelSums.SUM_ALBEDO;
import static org.twinlux.core.path.PixelSums.SUM_COLOR;
import static org.twinlux.core.path.PixelSums.SUM_DEPTH;
import static org.twinlux.core.path.PixelSums.SUM_DIRECT;
import static org.twinlux.core.path.PixelSums.SUM_NORMAL;
import static org.twinlux.core.path.PixelSums.SUM_SQUARES;

import java.util.Arrays;
import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PathRun;
import org.twinlux.core.path.PixelSums;

/**
 * Traces paths side by side, a stage at a time, so that the processor can overlap their work. Samples are summed in
 * their own order, so the batches leave no mark on the image.
 */
final class Batch {
    private static final int SIZE = Integer.getInteger("batch", 64);

    private final PathTracer tracer;
    private final PixelSums sums;
    private final Seed seed;
    private final Path[] paths = new Path[SIZE];
    private final int[] pixels = new int[SIZE];
    private final int[] samples = new int[SIZE];
    private final int[] live = new int[SIZE];
    private int count;

    Batch(PathTracer.Setup setup, PixelSums sums, Seed seed) {
        tracer = new PathTracer(setup);
        this.sums = sums;
        this.seed = seed;
        Arrays.setAll(paths, _ -> tracer.newPath());
    }

    PathRun.Work work() {
        return tracer.work();
    }

    /** Adds a range of samples to a range of pixels. */
    void render(int firstPixel, int endPixel, int firstSample, int endSample) {
        for (int pixel = firstPixel; pixel < endPixel; pixel++) {
            for (int sample = firstSample; sample < endSample; sample++) {
                pixels[count] = pixel;
                samples[count++] = sample;
                if (count == SIZE) {
                    flush();
                }
            }
        }
        flush();
    }

    private void flush() {
        int alive = 0;
        for (int i = 0; i < count; i++) {
            live[alive] = i;
            alive += tracer.start(paths[i], seed, pixels[i], samples[i]) ? 1 : 0;
        }
        while (alive > 0) {
            for (int i = 0; i < alive; i++) {
                tracer.cast(paths[live[i]]);
            }
            int survivors = 0;
            for (int i = 0; i < alive; i++) {
                live[survivors] = live[i];
                survivors += tracer.shade(paths[live[i]]) ? 1 : 0;
            }
            alive = survivors;
        }
        for (int i = 0; i < count; i++) {
            accumulate(paths[i], pixels[i], samples[i]);
        }
        count = 0;
    }

    private void accumulate(Path path, int pixel, int sample) {
        if (!path.radiance.get().isFinite()) {
            sums.countNonFinite(pixel, 1, sample);
            return;
        }
        int at = pixel * sums.stride();
        Var3 color = path.radiance;
        add(at + SUM_COLOR, color.x, color.y, color.z);
        add(at + SUM_SQUARES, (double) color.x * color.x, (double) color.y * color.y, (double) color.z * color.z);
        if (sums.stride() > SUM_DIRECT) {
            add(at + SUM_DIRECT, path.direct.x, path.direct.y, path.direct.z);
            add(at + SUM_ALBEDO, path.albedo.x, path.albedo.y, path.albedo.z);
            add(at + SUM_NORMAL, path.normal.x, path.normal.y, path.normal.z);
            sums.values()[at + SUM_DEPTH] += path.distance;
        }
    }

    private void add(int at, double x, double y, double z) {
        double[] values = sums.values();
        values[at] += x;
        values[at + 1] += y;
        values[at + 2] += z;
    }
}
