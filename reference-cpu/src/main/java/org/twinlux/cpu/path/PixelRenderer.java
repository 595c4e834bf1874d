package org.twinlux.cpu.path;

import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Cost;
import org.twinlux.core.method.Seed;
import org.twinlux.core.path.PixelSums;

/** One thread's share of an image. Samples are summed in their own order, so the sharing leaves no mark on it. */
final class PixelRenderer {
    /** Neighbours in both directions share tree nodes and texels. */
    private static final int BAND = 16;

    private final PathTracer tracer;
    private final @Nullable Wavefront wavefront;
    private final Round round;
    private final PixelSums sums;
    private final Seed seed;

    /** Without a wavefront, it traces one path at a time. */
    PixelRenderer(PathTracer tracer, @Nullable Wavefront wavefront, PixelSums sums, Seed seed) {
        this.tracer = tracer;
        this.wavefront = wavefront;
        this.sums = sums;
        this.seed = seed;
        round = new Round(wavefront == null ? 1 : Generation.PATHS, sums.stride());
    }

    Cost rays() {
        return tracer.rays();
    }

    /** Adds a range of samples to a range of pixels. */
    void render(int firstPixel, int endPixel, int firstSample, int endSample) {
        for (int index = firstPixel; index < endPixel; index++) {
            int pixel = sums.film().bandedPixel(index, BAND);
            for (int sample = firstSample; sample < endSample; sample++) {
                round.pixels[round.count] = pixel;
                round.samples[round.count] = sample;
                if (++round.count == round.pixels.length) {
                    finishRound();
                }
            }
        }
        if (round.count > 0) {
            finishRound();
        }
    }

    private void finishRound() {
        if (wavefront == null) {
            round.store(0, tracer.trace(seed, round.pixels[0], round.samples[0]));
        } else {
            wavefront.trace(seed, round);
        }
        round.addTo(sums);
    }
}
