package org.twinlux.experiments.verify;

import org.twinlux.core.image.Image;

/** The mean of independent images, with a variance for each pixel whose sums do not understate a region's noise. */
public final class MeanOfReplicates {
    private final Tiling tiling;
    private final PixelMoments pixels;
    private final Moments cells;

    public MeanOfReplicates(Tiling tiling) {
        this.tiling = tiling;
        pixels = new PixelMoments(tiling.whole().width(), tiling.whole().height());
        cells = new Moments(tiling.cells());
    }

    public void add(Image replicate) {
        pixels.add(replicate);
        cells.add(tiling.means(replicate));
    }

    public Image mean() {
        return pixels.mean();
    }

    /** Pixels that share photons or filters err together, so their variances are raised by as much as their regions' are. */
    public Image variance() {
        Image variance = pixels.varianceOfMean();
        double[] ofPixels = tiling.means(variance);
        double factor = Math.max(
                1, Math.max(excess(ofPixels, 0, Tiling.CHANNELS), excess(ofPixels, Tiling.CHANNELS, tiling.cells())));
        for (int i = 0; i < variance.values().length; i++) {
            variance.values()[i] *= (float) factor;
        }
        return variance;
    }

    /** These cells' variance, over what independent pixels would give them. */
    private double excess(double[] ofPixels, int firstCell, int endCell) {
        double measured = 0;
        double independent = 0;
        for (int cell = firstCell; cell < endCell; cell++) {
            measured += cells.varianceOfMean(cell);
            independent += ofPixels[cell] / tiling.region(cell).pixels();
        }
        return independent > 0 ? measured / independent : 1;
    }
}
