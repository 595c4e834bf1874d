package org.twinlux.experiments.verify;

import java.util.OptionalDouble;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;

/** What is known of the image that one renderer converges to, cell by cell. */
abstract sealed class Side permits Side.Known, Side.Replicated {
    final Tiling tiling;

    private Side(Tiling tiling) {
        this.tiling = tiling;
    }

    /** The median of the lit tiles, which neither a lamp in view nor a black background moves; empty if all is black. */
    OptionalDouble typicalLevel() {
        double[] lit = IntStream.range(1, tiling.regions().size())
                .mapToDouble(tile -> IntStream.range(0, Tiling.CHANNELS)
                        .mapToDouble(channel -> Math.abs(mean(Tiling.CHANNELS * tile + channel)) / Tiling.CHANNELS)
                        .sum())
                .filter(level -> level > 0)
                .sorted()
                .toArray();
        return lit.length == 0 ? OptionalDouble.empty() : OptionalDouble.of(lit[(lit.length - 1) / 2]);
    }

    abstract double mean(int cell);

    abstract Margin margin(int cell, Confidence confidence);

    abstract Image image();

    /** One image, with the variance of each pixel's value. Pixels' errors are taken to be independent. */
    static final class Known extends Side {
        private final Image image;
        private final double[] means;
        private final double[] pixelVariances;

        Known(Tiling tiling, Image image, Image variance) {
            super(tiling);
            this.image = image;
            means = tiling.means(image);
            pixelVariances = tiling.means(variance);
        }

        @Override
        double mean(int cell) {
            return means[cell];
        }

        @Override
        Margin margin(int cell, Confidence confidence) {
            double error = Math.sqrt(pixelVariances[cell] / tiling.region(cell).pixels());
            return new Margin(confidence.normal() * error, confidence.normal() * error, error);
        }

        @Override
        Image image() {
            return image;
        }
    }

    /** Independent replicates. Nothing is assumed about the pixels or the samples within one. */
    static final class Replicated extends Side {
        private final Moments cells;
        private final PixelMoments pixels;

        /** Of each channel; worked out when first needed after a replicate. */
        private double[] jumps = {};

        Replicated(Tiling tiling) {
            super(tiling);
            cells = new Moments(tiling.cells());
            pixels = new PixelMoments(tiling.whole().width(), tiling.whole().height());
        }

        /** Returns the replicate's mean in each cell. */
        double[] add(Image replicate) {
            pixels.add(replicate);
            jumps = new double[0];
            double[] means = tiling.means(replicate);
            cells.add(means);
            return means;
        }

        @Override
        double mean(int cell) {
            return cells.mean(cell);
        }

        @Override
        Margin margin(int cell, Confidence confidence) {
            if (jumps.length == 0) {
                double floor = Comparison.FLOOR * typicalLevel().orElse(1);
                jumps = IntStream.range(0, Tiling.CHANNELS)
                        .mapToDouble(channel -> pixels.jump(tiling, channel, at -> Math.max(mean(at), floor)))
                        .toArray();
            }
            // Fireflies that were seen anywhere may be owed to any region.
            return cells.margin(
                    cell,
                    confidence,
                    jumps[cell % Tiling.CHANNELS] / tiling.region(cell).pixels());
        }

        @Override
        Image image() {
            return pixels.mean();
        }
    }
}
