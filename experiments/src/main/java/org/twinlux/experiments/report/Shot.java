package org.twinlux.experiments.report;

import java.io.ByteArrayOutputStream;
import java.util.Base64;
import java.util.Optional;
import java.util.zip.Deflater;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;
import org.twinlux.core.math.Vec3;
import org.twinlux.experiments.metric.ErrorMap;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.text.Numbers;

/**
 * All that a report keeps of one picture.
 *
 * @param packed for {@code pixels.js}, deflated and in Base64: a plane of bytes each for R, G, B, their shared exponent,
 *     the relative error (seven bits, over one that is set where the picture is too bright) and FLIP
 * @param score in words; empty for a reference
 * @param tiles the mean luminance of each
 */
record Shot(int id, String packed, String score, Image tiles) {
    private static final int PLANES = 6;
    private static final int TILES_ACROSS = 16;

    /** How pictures are kept. A {@code stride} over 1 leaves pixels out, since averaging them would hide the noise. */
    record Recipe(int stride, @Nullable Metric metric, boolean flip) {
        Shot ofReference(int id, Image reference) {
            return new Shot(id, pack(reference, reference, Optional.empty(), Optional.empty()), "", tiles(reference));
        }

        Shot of(int id, Image picture, Image reference) {
            String score = metric == null
                    ? ""
                    : metric.name() + " "
                            + Numbers.brief(metric.against(reference).applyAsDouble(picture));
            String packed = pack(
                    picture,
                    reference,
                    Metrics.RELMSE.map(picture, reference),
                    flip ? Metrics.FLIP.map(picture, reference) : Optional.empty());
            return new Shot(id, packed, score, tiles(picture));
        }

        private String pack(Image picture, Image reference, Optional<ErrorMap> relative, Optional<ErrorMap> perceived) {
            int count = Math.ceilDiv(picture.width(), stride) * Math.ceilDiv(picture.height(), stride);
            byte[] planes = new byte[PLANES * count];
            int at = 0;
            for (int y = 0; y < picture.height(); y += stride) {
                for (int x = 0; x < picture.width(); x += stride, at++) {
                    int pixel = y * picture.width() + x;
                    Vec3 color = picture.color(pixel);
                    float largest = Math.max(color.x(), Math.max(color.y(), color.z()));
                    int exponent = Math.clamp(Math.getExponent(Math.max(0, largest)) + 1, -128, 127);
                    for (int c = 0; c < 3; c++) {
                        planes[c * count + at] =
                                (byte) Math.clamp((int) Math.scalb(color.get(c), 8 - exponent), 0, 255);
                    }
                    planes[3 * count + at] = (byte) (exponent + 128);
                    int brighter = color.luminance() > reference.color(pixel).luminance() ? 1 : 0;
                    planes[4 * count + at] = (byte) (2 * level(relative, pixel, 127) + brighter);
                    planes[5 * count + at] = (byte) level(perceived, pixel, 255);
                }
            }
            return Base64.getEncoder().encodeToString(deflated(planes));
        }
    }

    private static long level(Optional<ErrorMap> map, int pixel, int top) {
        return map.isPresent() ? Math.round(top * map.get().level(pixel)) : 0;
    }

    private static byte[] deflated(byte[] bytes) {
        try (Deflater deflater = new Deflater(Deflater.BEST_SPEED)) {
            deflater.setInput(bytes);
            deflater.finish();
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            byte[] buffer = new byte[1 << 16];
            while (!deflater.finished()) {
                out.write(buffer, 0, deflater.deflate(buffer));
            }
            return out.toByteArray();
        }
    }

    private static Image tiles(Image image) {
        int side = Math.ceilDiv(Math.max(image.width(), image.height()), TILES_ACROSS);
        Image tiles = Image.black(Math.ceilDiv(image.width(), side), Math.ceilDiv(image.height(), side), 1);
        double[] sums = new double[tiles.pixels()];
        int[] counts = new int[tiles.pixels()];
        for (int pixel = 0; pixel < image.pixels(); pixel++) {
            int tile = pixel / image.width() / side * tiles.width() + pixel % image.width() / side;
            sums[tile] += image.color(pixel).luminance();
            counts[tile]++;
        }
        for (int tile = 0; tile < sums.length; tile++) {
            tiles.values()[tile] = (float) (sums[tile] / counts[tile]);
        }
        return tiles;
    }
}
