package org.twinlux.experiments.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.regression.SimpleRegression;
import org.twinlux.experiments.metric.Quantity;

/**
 * One quantity as one variant converges, or from frame to frame, for each of several seeds.
 *
 * <p>Under a time budget seeds end at different steps. The curve then has the checkpoints that all of them passed, and
 * a last point made of each one's end.
 */
public final class Curve {
    private static final int FEWEST_FOR_SLOPE = 3;

    public record Sample(int step, double seconds, double value) {}

    /** Means over the seeds. */
    public record Point(double steps, double seconds, Estimate value) {}

    private final Quantity quantity;

    // By point, then by seed.
    private final double[][] steps;
    private final double[][] seconds;
    private final double[][] values;

    private final Track mean;

    public Curve(Quantity quantity, List<List<Sample>> seeds) {
        this.quantity = quantity;
        steps = table(seeds, Sample::step);
        seconds = table(seeds, Sample::seconds);
        values = table(seeds, Sample::value);
        mean = track(IntStream.range(0, seeds.size()).toArray());
    }

    public int seeds() {
        return values[0].length;
    }

    public Track mean() {
        return mean;
    }

    /** The mean of the seeds with these indices, which may repeat. */
    public Track track(int... seeds) {
        double[] errors = means(values, seeds);
        double average = quantity.asError(StatUtils.sum(errors) / errors.length);
        Arrays.setAll(errors, i -> quantity.asError(errors[i]));
        return new Track(means(steps, seeds), means(seconds, seeds), errors, average);
    }

    public List<Point> points() {
        return IntStream.range(0, values.length).mapToObj(this::point).toList();
    }

    public Point end() {
        return point(values.length - 1);
    }

    /** The mean over all points, which suits frames. */
    public Estimate average() {
        return estimate(IntStream.range(0, seeds())
                .mapToDouble(seed -> Arrays.stream(values)
                        .mapToDouble(point -> point[seed])
                        .average()
                        .orElseThrow())
                .toArray());
    }

    /** The largest of the seeds' final errors over the smallest. */
    public double spread() {
        double[] errors =
                Arrays.stream(values[values.length - 1]).map(quantity::asError).toArray();
        return StatUtils.max(errors) / StatUtils.min(errors);
    }

    /** NaN if the curve ends above that error. There is no interval if other seeds might well have. */
    public Estimate secondsToReach(double error) {
        return Bootstrap.of(this, track -> Math.log(track.secondsToReach(error)))
                .exp();
    }

    /**
     * The power of the steps that the error falls with, over the later half of the points above the limit.
     *
     * <p>The reference's own error would flatten the curve, so it is taken off. Noise adds by its power, and the two
     * floors tell how the quantity follows that.
     *
     * @param floor the error of the true image
     * @param limit the error with twice the floor's power
     */
    public Estimate slope(double floor, double limit) {
        double toPower = limit > floor && floor > 0 ? Math.log(2) / Math.log(limit / floor) : 1;
        int[] trusted = IntStream.range(0, values.length)
                .filter(i -> mean.errors()[i] > limit)
                .toArray();
        if (trusted.length < FEWEST_FOR_SLOPE) {
            return Estimate.NONE;
        }
        int first = Math.min(trusted.length / 2, trusted.length - FEWEST_FOR_SLOPE);
        return Bootstrap.of(this, track -> {
            SimpleRegression line = new SimpleRegression();
            for (int i : Arrays.copyOfRange(trusted, first, trusted.length)) {
                double own = Math.pow(track.errors()[i], toPower) - Math.pow(floor, toPower);
                line.addData(Math.log(track.steps()[i]), Math.log(own) / toPower);
            }
            return line.getSlope();
        });
    }

    private Point point(int index) {
        return new Point(mean.steps()[index], mean.seconds()[index], estimate(values[index]));
    }

    private Estimate estimate(double[] bySeed) {
        return quantity.isError() ? Estimate.ofPositiveMean(bySeed) : Estimate.ofMean(bySeed);
    }

    private static double[] means(double[][] table, int[] seeds) {
        double[] means = new double[table.length];
        for (int i = 0; i < means.length; i++) {
            for (int seed : seeds) {
                means[i] += table[i][seed];
            }
            means[i] /= seeds.length;
        }
        return means;
    }

    private static double[][] table(List<List<Sample>> seeds, ToDoubleFunction<Sample> field) {
        int length = seeds.stream().mapToInt(List::size).min().orElseThrow();
        return IntStream.range(0, length)
                .mapToObj(i -> seeds.stream()
                        .map(samples -> i == length - 1 ? samples.getLast() : samples.get(i))
                        .mapToDouble(field)
                        .toArray())
                .toArray(double[][]::new);
    }
}
