package org.twinlux.core.compile;

import static java.lang.Math.PI;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.twinlux.core.image.Texels;
import org.twinlux.core.math.Cdf;

/**
 * How a sky map is sampled. A patch of the coarse grid is chosen by its mean luminance times the sine at its middle, and
 * a point in it by luminance.
 *
 * @param coarse the smallest version that still samples the radiance well, since large tables miss the caches
 * @param rowDensities by row of patches: the density in solid angle, times sin(theta), over the coarse luminance
 * @param integral of that luminance over the sphere
 */
public record SkyTables(
        SkyGrid radiance, SkyGrid coarse, Cdf rows, Cdf[] columns, float[] rowDensities, double integral) {
    private static final int LEAST_WIDTH = 256;

    /** Of a sample's mean square, over that with the full grid. */
    private static final double MOST_EXCESS = 1.05;

    static SkyTables of(Texels source) {
        SkyGrid radiance = SkyGrid.of(source);
        SkyGrid coarse = coarsest(radiance);
        int height = coarse.height();
        Cdf[] columns = new Cdf[height - 1];
        double[] rowWeights = new double[height - 1];
        IntStream.range(0, height - 1).parallel().forEach(row -> {
            double[] patches = new double[coarse.width()];
            Arrays.setAll(patches, x -> coarse.within(x, row, 0.5f, 0.5f).luminance());
            columns[row] = Cdf.of(patches);
            rowWeights[row] = Arrays.stream(patches).sum() * middleSine(row, height);
        });
        double integral = Arrays.stream(rowWeights).sum() * 2 * PI * PI / (coarse.width() * (height - 1.0));
        float[] rowDensities = new float[height - 1];
        for (int row = 0; row < height - 1 && integral > 0; row++) {
            rowDensities[row] = (float) (middleSine(row, height) / integral);
        }
        return new SkyTables(radiance, coarse, Cdf.of(rowWeights), columns, rowDensities, integral);
    }

    /** Only the radiance changes, since the chances do not. */
    SkyTables scaled(float scale) {
        return scale == 1 ? this : new SkyTables(radiance.scaled(scale), coarse, rows, columns, rowDensities, integral);
    }

    private static SkyGrid coarsest(SkyGrid full) {
        for (int width = LEAST_WIDTH; 4 * width <= full.width(); width *= 2) {
            SkyGrid candidate = full.reduced(width, Math.min(width / 2 + 1, full.height()));
            if (excess(full, candidate) <= MOST_EXCESS) {
                return candidate;
            }
        }
        return full;
    }

    /** From the middles of the full grid's patches. */
    private static double excess(SkyGrid full, SkyGrid coarse) {
        double[][] rows = new double[full.height() - 1][2];
        IntStream.range(0, rows.length).parallel().forEach(y -> {
            for (int x = 0; x < full.width(); x++) {
                double light = full.within(x, y, 0.5f, 0.5f).luminance();
                double density = coarse.at((x + 0.5f) / full.width(), (y + 0.5f) / rows.length)
                        .luminance();
                rows[y][0] += light;
                rows[y][1] += light > 0 ? light * light / density : 0;
            }
        });
        double sum = 0;
        double squares = 0;
        for (int y = 0; y < rows.length; y++) {
            sum += middleSine(y, full.height()) * rows[y][0];
            squares += middleSine(y, full.height()) * rows[y][1];
        }
        return squares / sum;
    }

    private static double middleSine(int row, int height) {
        return Math.sin(PI * (row + 0.5) / (height - 1));
    }
}
