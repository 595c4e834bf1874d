package org.twinlux.experiments.verify;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.twinlux.core.image.Image;

/** Each pixel's mean over independent replicates, and the variance of that mean. */
public final class PixelMoments {
    private final Region whole;
    private final Moments moments;

    public PixelMoments(int width, int height) {
        whole = new Region(0, 0, width, height);
        moments = new Moments(Tiling.CHANNELS * whole.pixels());
    }

    public void add(Image replicate) {
        double[] values = new double[Tiling.CHANNELS * whole.pixels()];
        Arrays.setAll(values, i -> replicate.values()[replicate.channels() == 1 ? i / Tiling.CHANNELS : i]);
        moments.add(values);
    }

    public Image mean() {
        return image(moments::mean);
    }

    public Image varianceOfMean() {
        return image(moments::varianceOfMean);
    }

    /**
     * How much a firefly adds to a pixel of one replicate, as m3 / m2 over all pixels. Each tile's pixels are weighted by
     * its level to the power -2, or the edges of a lamp in view would drown out the rest.
     */
    double jump(Tiling tiling, int channel, IntToDoubleFunction levelOfCell) {
        double cubes = 0;
        double squares = 0;
        for (int cell = Tiling.CHANNELS + channel; cell < tiling.cells(); cell += Tiling.CHANNELS) {
            Region tile = tiling.region(cell);
            double weight = Math.pow(levelOfCell.applyAsDouble(cell), -2);
            for (int i = 0; i < tile.pixels(); i++) {
                int pixel = (tile.y() + i / tile.width()) * whole.width() + tile.x() + i % tile.width();
                cubes += weight * moments.cubes(Tiling.CHANNELS * pixel + channel);
                squares += weight * moments.squares(Tiling.CHANNELS * pixel + channel);
            }
        }
        return squares > 0 ? cubes / squares : 0;
    }

    private Image image(IntToDoubleFunction value) {
        Image image = Image.black(whole.width(), whole.height(), Tiling.CHANNELS);
        for (int i = 0; i < image.values().length; i++) {
            image.values()[i] = (float) value.applyAsDouble(i);
        }
        return image;
    }
}
