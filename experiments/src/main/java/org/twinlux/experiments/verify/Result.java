package org.twinlux.experiments.verify;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;

/**
 * How a sequential test ended.
 *
 * @param problem why there are no intervals and no images, if there are none
 * @param replicates drawn from each side that can be sampled
 * @param intervals those of the last look: the whole image's channels, then the tiles'
 */
public record Result(
        Verdict verdict,
        @Nullable String problem,
        int replicates,
        int looks,
        double seconds,
        List<Interval> intervals,
        @Nullable Images images) {

    /** The two means; {@code typical} is the level that the floors are shares of. */
    public record Images(Image subject, Image baseline, double typical) {}

    /** A failure that needs no statistics. */
    public static Result failed(String problem) {
        return new Result(Verdict.FAIL, problem, 0, 0, 0, List.of(), null);
    }

    /** The intervals of the whole image, or of the tiles. */
    public List<Interval> intervals(boolean whole) {
        return intervals.stream().filter(interval -> interval.whole() == whole).toList();
    }

    /** The interval that is furthest from a pass. */
    public Optional<Interval> worst(boolean whole) {
        return intervals(whole).stream().reduce(Interval::worse);
    }

    /** The tiles whose worst channel has this verdict. */
    public List<Region> tiles(Verdict wanted) {
        return worstChannels().stream()
                .filter(tile -> tile.verdict() == wanted)
                .map(Interval::region)
                .toList();
    }

    /** One interval for each tile. */
    Collection<Interval> worstChannels() {
        Map<Region, Interval> worst = new LinkedHashMap<>();
        intervals(false).forEach(tile -> worst.merge(tile.region(), tile, Interval::worse));
        return worst.values();
    }

    /** The smallest biases in one channel that would have failed, with {@link Interval#POWER}. */
    public record Detectable(double whole, double medianTile, double worstTile) {}

    public Optional<Detectable> detectable() {
        if (intervals.isEmpty()) {
            return Optional.empty();
        }
        double[] whole = sortedDetectable(true);
        double[] tiles = sortedDetectable(false);
        return Optional.of(new Detectable(whole[whole.length - 1], tiles[tiles.length / 2], tiles[tiles.length - 1]));
    }

    private double[] sortedDetectable(boolean whole) {
        return intervals(whole).stream()
                .mapToDouble(Interval::detectable)
                .sorted()
                .toArray();
    }
}
