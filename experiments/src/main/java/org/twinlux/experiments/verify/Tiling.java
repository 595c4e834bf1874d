package org.twinlux.experiments.verify;

import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.scene.Film;

/** The regions that are tested: the whole image first, then its tiles. A cell is one channel of one region. */
public record Tiling(List<Region> regions) {
    static final int CHANNELS = 3;

    private static final int MOST_ACROSS = 256;

    /** Nearly square tiles, {@code across} along the longer side, whose sides differ by one pixel at most. */
    public static Tiling of(Film film, int across) {
        InputException.require(
                across >= 1 && across <= MOST_ACROSS, "--tiles lies between 1 and %d, not %d", MOST_ACROSS, across);
        int width = film.width();
        int height = film.height();
        double side = Math.max(1, (double) Math.max(width, height) / across);
        long columns = Math.max(1, Math.round(width / side));
        long rows = Math.max(1, Math.round(height / side));
        List<Region> regions = new ArrayList<>(List.of(new Region(0, 0, width, height)));
        for (long row = 0; row < rows; row++) {
            for (long column = 0; column < columns; column++) {
                int x = (int) (column * width / columns);
                int y = (int) (row * height / rows);
                regions.add(new Region(
                        x, y, (int) ((column + 1) * width / columns) - x, (int) ((row + 1) * height / rows) - y));
            }
        }
        return new Tiling(List.copyOf(regions));
    }

    Region whole() {
        return regions.getFirst();
    }

    int cells() {
        return CHANNELS * regions.size();
    }

    Region region(int cell) {
        return regions.get(cell / CHANNELS);
    }

    /** The image's mean in each cell. An image of one channel is grey. */
    double[] means(Image image) {
        double[] means = new double[cells()];
        for (int cell = 0; cell < means.length; cell++) {
            Region region = region(cell);
            int channel = cell % CHANNELS % image.channels();
            for (int y = region.y(); y < region.y() + region.height(); y++) {
                for (int x = region.x(); x < region.x() + region.width(); x++) {
                    means[cell] += image.get(x, y, channel);
                }
            }
            means[cell] /= region.pixels();
        }
        return means;
    }
}
