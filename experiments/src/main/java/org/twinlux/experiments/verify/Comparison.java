package org.twinlux.experiments.verify;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.image.Image;

/** A subject, the baseline that it is held against, and the replicates drawn from them so far. */
public final class Comparison {
    /** Regions darker than this share of a typical tile are judged as if they were that bright. */
    static final double FLOOR = 0.1;

    /** The same where the baseline is exactly black and the subject is shown not to be. */
    static final double BLACK_FLOOR = 1e-4;

    /**
     * No region is held to a tolerance under so many of a stored baseline's standard errors. A pass could not be shown
     * below about 6, and at 16 it takes about a quarter of the stored samples.
     */
    private static final double STORED_ERRORS = 16;

    private final Tiling tiling;
    private final Evidence subjectEvidence;
    private final Evidence baselineEvidence;
    private final Side subject;
    private final Side baseline;
    private final @Nullable Moments differences;
    private final double leastErrors;

    private Comparison(Tiling tiling, Evidence subject, Evidence baseline, boolean paired, double leastErrors) {
        this.tiling = tiling;
        subjectEvidence = subject;
        baselineEvidence = baseline;
        this.subject = side(tiling, subject);
        this.baseline = side(tiling, baseline);
        differences = paired ? new Moments(tiling.cells()) : null;
        this.leastErrors = leastErrors;
    }

    /** Replicates of the same index share their random numbers, so their difference has little noise. */
    public static Comparison paired(Tiling tiling, Source subject, Source baseline) {
        return new Comparison(tiling, new Evidence.Sampled(subject), new Evidence.Sampled(baseline), true, 0);
    }

    public static Comparison independent(Tiling tiling, Evidence subject, Evidence baseline) {
        return new Comparison(tiling, subject, baseline, false, 0);
    }

    /** Against a golden, whose own noise may widen a region's tolerance. The subject's samples never do. */
    public static Comparison stored(Tiling tiling, Source subject, Evidence.Single golden) {
        return new Comparison(tiling, new Evidence.Sampled(subject), golden, false, STORED_ERRORS);
    }

    private static Side side(Tiling tiling, Evidence evidence) {
        return switch (evidence) {
            case Evidence.Single(Image image, Image variance) -> new Side.Known(tiling, image, variance);
            case Evidence.Sampled _ -> new Side.Replicated(tiling);
            case Evidence.Replicates(List<Image> images) -> {
                Side.Replicated side = new Side.Replicated(tiling);
                images.forEach(side::add);
                yield side;
            }
        };
    }

    /** Draws one replicate from each side that can be sampled. False if the budget ended first. */
    boolean sample(int index) {
        List<double[]> means = new ArrayList<>();
        if (!draw(subjectEvidence, subject, index, means) || !draw(baselineEvidence, baseline, index, means)) {
            return false;
        }
        if (differences != null) {
            double[] difference = new double[tiling.cells()];
            Arrays.setAll(difference, cell -> means.getFirst()[cell] - means.getLast()[cell]);
            differences.add(difference);
        }
        return true;
    }

    private static boolean draw(Evidence evidence, Side side, int index, List<double[]> means) {
        if (evidence instanceof Evidence.Sampled(Source source) && side instanceof Side.Replicated replicates) {
            Optional<Image> image = source.replicate(index);
            image.map(replicates::add).ifPresent(means::add);
            return image.isPresent();
        }
        return true;
    }

    /** Intervals that all hold but with this probability. The whole image gets half of it, and the tiles the rest. */
    List<Interval> intervals(Tolerance tolerance, double missRate) {
        Confidence whole = new Confidence(missRate / 2 / Tiling.CHANNELS);
        Confidence tiles = new Confidence(missRate / 2 / (tiling.cells() - Tiling.CHANNELS));
        double typical = typicalLevel();
        return IntStream.range(0, tiling.cells())
                .mapToObj(cell -> cell < Tiling.CHANNELS
                        ? interval(cell, whole, tolerance.whole(), typical)
                        : interval(cell, tiles, tolerance.tile(), typical))
                .toList();
    }

    private Interval interval(int cell, Confidence confidence, double asked, double typical) {
        double level = Math.abs(baseline.mean(cell));
        double difference = subject.mean(cell) - baseline.mean(cell);
        double unit = Math.max(level, FLOOR * typical);
        Margin noise = baseline.margin(cell, confidence);
        double tolerance = Math.max(asked, leastErrors * noise.standardError() / unit);
        // The bound is the tolerance times the baseline, so the baseline's noise moves it too.
        Margin own = subject.margin(cell, confidence);
        Margin margin = differences == null
                ? own.minusIndependent(noise.times(1 + tolerance))
                : differences
                        .margin(cell, confidence, 0)
                        .plusCorrelated(noise.times(Math.min(tolerance, Math.abs(difference) / unit)));
        Interval.Scale scale = level < unit ? Interval.Scale.FLOOR : Interval.Scale.LEVEL;
        if (level == 0 && difference > own.below()) {
            scale = Interval.Scale.BLACK_FLOOR;
            unit = BLACK_FLOOR * typical;
        }
        return new Interval(
                tiling.region(cell),
                Interval.CHANNELS.get(cell % Tiling.CHANNELS),
                cell < Tiling.CHANNELS,
                scale,
                difference / unit,
                (difference - margin.below()) / unit,
                (difference + margin.above()) / unit,
                margin.standardError() / unit,
                tolerance);
    }

    private double typicalLevel() {
        return baseline.typicalLevel().orElse(subject.typicalLevel().orElse(1));
    }

    Result.Images images() {
        return new Result.Images(subject.image(), baseline.image(), typicalLevel());
    }
}
