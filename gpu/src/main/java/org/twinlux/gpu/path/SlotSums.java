package org.twinlux.gpu.path;

import static java.lang.foreign.ValueLayout.JAVA_FLOAT;

import java.lang.foreign.MemorySegment;
import java.util.stream.IntStream;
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

    /** So many come from the device in one piece, even with all layers. */
    private static final int SLOTS_PER_READ = 1 << 16;

    private static final int PIXELS_PER_TASK = 1 << 11;

    final int perPixel;
    final int count;
    final Film film;
    final Buffer buffer;

    private final int stride;

    SlotSums(Device device, Film film, boolean allLayers, int perPixel) {
        this.film = film;
        stride = PixelSums.stride(allLayers);
        this.perPixel = perPixel;
        count = perPixel * film.pixels();
        buffer = Buffer.zeroed(device, 2L * Float.BYTES * stride * count);
    }

    static int perPixelToFill(Device device, Film film) {
        return Math.ceilDiv(device.isSoftware() ? SLOTS_TO_FILL_A_CPU : SLOTS_TO_FILL_A_GPU, film.pixels());
    }

    PixelSums read(int samples) {
        return read(samples, stride);
    }

    PixelSums readColor(int samples) {
        return read(samples, PixelSums.SUM_SQUARES);
    }

    /** Adds up the first so many sums of each pixel's slots, in their order and in double precision. */
    private PixelSums read(int samples, int wanted) {
        PixelSums sums = PixelSums.zero(film, wanted);
        int used = Math.min(samples, perPixel) * film.pixels();
        long slotBytes = 2L * Float.BYTES * stride;
        for (int done = 0; done < used; done += SLOTS_PER_READ) {
            int first = done;
            int slots = Math.min(SLOTS_PER_READ, used - first);
            buffer.inspect(slotBytes * first, slotBytes * slots, (pairs, _) -> add(pairs, first, slots, sums));
        }
        return sums;
    }

    /** A pixel's slots lie a film apart, and all go to one task. */
    private void add(MemorySegment pairs, int first, int slots, PixelSums sums) {
        int pixels = Math.min(film.pixels(), slots);
        IntStream.range(0, Math.ceilDiv(pixels, PIXELS_PER_TASK)).parallel().forEach(task -> {
            for (int i = task * PIXELS_PER_TASK; i < Math.min((task + 1) * PIXELS_PER_TASK, pixels); i++) {
                int pixel = film.bandedPixel((first + i) % film.pixels(), BAND);
                for (int slot = i; slot < slots; slot += pixels) {
                    addSlot(pairs, stride * slot, sums, pixel);
                }
            }
        });
    }

    private static void addSlot(MemorySegment pairs, int at, PixelSums sums, int pixel) {
        for (int i = 0; i < sums.stride(); i++) {
            double value = value(pairs, at + i);
            if (i == PixelSums.SUM_NON_FINITE && value > 0) {
                sums.countNonFinite(pixel, value, (int) (value(pairs, at + PixelSums.SUM_FIRST_NON_FINITE) - 1));
            } else if (i != PixelSums.SUM_FIRST_NON_FINITE) {
                sums.values()[sums.stride() * pixel + i] += value;
            }
        }
    }

    private static double value(MemorySegment pairs, int index) {
        return (double) pairs.getAtIndex(JAVA_FLOAT, 2L * index) + pairs.getAtIndex(JAVA_FLOAT, 2L * index + 1);
    }
}
