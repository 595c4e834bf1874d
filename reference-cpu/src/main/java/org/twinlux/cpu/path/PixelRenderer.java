package org.twinlux.cpu.path;

import static org.twinlux.core.path.PixelSums.SUM_ALBEDO;
import static org.twinlux.core.path.PixelSums.SUM_COLOR;
import static org.twinlux.core.path.PixelSums.SUM_DEPTH;
import static org.twinlux.core.path.PixelSums.SUM_DIRECT;
import static org.twinlux.core.path.PixelSums.SUM_NORMAL;
import static org.twinlux.core.path.PixelSums.SUM_SQUARES;

import org.twinlux.core.math.Var3;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PixelSums;

/** One thread's share of an image. Samples are summed in their own order, so the sharing leaves no mark on it. */
final class PixelRenderer {
    /** Neighbours in both directions share tree nodes and texels. */
    private static final int BAND = 16;

    private final PathTracer tracer;
    private final PixelSums sums;
    private final Seed seed;

    PixelRenderer(PathTracer tracer, PixelSums sums, Seed seed) {
        this.tracer = tracer;
        this.sums = sums;
        this.seed = seed;
    }

    Cost rays() {
        return tracer.rays();
    }

    /** Adds a range of samples to a range of pixels. */
    void render(int firstPixel, int endPixel, int firstSample, int endSample) {
        for (int index = firstPixel; index < endPixel; index++) {
            int pixel = sums.film().bandedPixel(index, BAND);
            for (int sample = firstSample; sample < endSample; sample++) {
                accumulate(tracer.trace(seed, pixel, sample), pixel, sample);
            }
        }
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
