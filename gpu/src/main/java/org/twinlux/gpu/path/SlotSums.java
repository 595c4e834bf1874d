package org.twinlux.gpu.path;

import org.twinlux.core.path.PixelSums;
import org.twinlux.core.scene.Film;
import org.twinlux.gpu.vulkan.Buffer;
import org.twinlux.gpu.vulkan.Device;

/**
 * The sums on the device. A small image would leave most of a GPU idle, so each pixel has several slots that take its
 * samples in turn. Their number depends only on the image's size and the kind of device.
 */
final class SlotSums {
    /** Slots run column by column within bands of this many rows. */
    static final int BAND = 4;

    private static final int SLOTS_TO_FILL_A_GPU = 1 << 18;
    private static final int SLOTS_TO_FILL_A_CPU = 1 << 11;
    private static final int SLOTS_PER_READ = 1 << 16;

    final int perPixel;
    final int count;
    final Film film;
    final Buffer buffer;

    private final boolean allLayers;
    private final int stride;

    SlotSums(Device device, Film film, boolean allLayers, int perPixel) {
        this.film = film;
        this.allLayers = allLayers;
        stride = PixelSums.stride(allLayers);
        this.perPixel = perPixel;
        count = perPixel * film.pixels();
        buffer = Buffer.zeroed(device, 2L * Float.BYTES * stride * count);
    }

    static int perPixelToFill(Device device, Film film) {
        return Math.ceilDiv(device.isSoftware() ? SLOTS_TO_FILL_A_CPU : SLOTS_TO_FILL_A_GPU, film.pixels());
    }

    /** Adds up each pixel's slots in double precision. */
    PixelSums read(int samples) {
        PixelSums sums = PixelSums.zero(film, allLayers);
        int used = Math.min(samples, perPixel) * film.pixels();
        for (int first = 0; first < used; first += SLOTS_PER_READ) {
            int slots = Math.min(SLOTS_PER_READ, used - first);
            float[] pairs = buffer.readFloats(2L * Float.BYTES * stride * first, 2 * stride * slots);
            for (int slot = 0; slot < slots; slot++) {
                add(pairs, stride * slot, sums, film.bandedPixel((first + slot) % film.pixels(), BAND));
            }
        }
        return sums;
    }

    private void add(float[] pairs, int at, PixelSums sums, int pixel) {
        for (int i = 0; i < stride; i++) {
            if (i != PixelSums.SUM_NON_FINITE && i != PixelSums.SUM_FIRST_NON_FINITE) {
                sums.values()[stride * pixel + i] += value(pairs, at + i);
            }
        }
        double nonFinite = value(pairs, at + PixelSums.SUM_NON_FINITE);
        if (nonFinite > 0) {
            sums.countNonFinite(pixel, nonFinite, (int) (value(pairs, at + PixelSums.SUM_FIRST_NON_FINITE) - 1));
        }
    }

    private static double value(float[] pairs, int index) {
        return (double) pairs[2 * index] + pairs[2 * index + 1];
    }
}
