package org.twinlux.experiments.stats;

import java.util.Arrays;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.experiments.metric.Metric;

/**
 * One metric as one variant converges, for each of several seeds.
 *
 * <p>Under a time budget seeds end at different steps. The curve then has the checkpoints that all of them passed, and
 * a last point made of each one's end.
 */
public record Curve(Metric metric, List<List<Sample>> seeds) {
    public record Sample(int step, double seconds, double value) {}

    /** Means over the seeds. */
    public record Point(double steps, double seconds, Estimate value) {}

    public List<Point> points() {
        return IntStream.range(0, length()).mapToObj(this::point).toList();
    }

    public Point end() {
        return point(length() - 1);
    }

    /** The largest of the seeds' final errors over the smallest. */
    public double spread() {
        double[] errors = Arrays.stream(column(length() - 1, Sample::value))
                .map(metric::asError)
                .toArray();
        return StatUtils.max(errors) / StatUtils.min(errors);
    }

    /** The curve of some of the seeds. */
    Curve of(int[] indices) {
        return new Curve(metric, Arrays.stream(indices).mapToObj(seeds::get).toList());
    }

    boolean staysUnder(double target) {
        return IntStream.range(0, length()).allMatch(index -> error(index) < target);
    }

    /** As {@link Metric#asError} gives it. */
    public double finalError() {
        return error(length() - 1);
    }

    /**
     * When the mean error comes down to the target for good, along straight lines in log-log. If it starts there, that
     * is the time of the first step. The target must not be under the final error.
     */
    double secondsToReach(double target) {
        int reached = length() - 1;
        while (reached > 0 && error(reached - 1) <= target) {
            reached--;
        }
        if (reached == 0) {
            return seconds(0);
        }
        double share = Math.log(error(reached - 1) / target) / Math.log(error(reached - 1) / error(reached));
        return seconds(reached - 1) * Math.pow(seconds(reached) / seconds(reached - 1), share);
    }

    double firstSeconds() {
        return seconds(0);
    }

    double finalSeconds() {
        return seconds(length() - 1);
    }

    /** The mean error at a time up to the curve's end, along straight lines in log-log; before its start, the first. */
    double errorAt(double time) {
        int after = 0;
        while (seconds(after) < time) {
            after++;
        }
        if (after == 0) {
            return error(0);
        }
        double share = Math.log(time / seconds(after - 1)) / Math.log(seconds(after) / seconds(after - 1));
        return Math.pow(error(after - 1), 1 - share) * Math.pow(error(after), share);
    }

    private int length() {
        return seeds.stream().mapToInt(List::size).min().orElseThrow();
    }

    private Point point(int index) {
        double[] values = column(index, Sample::value);
        return new Point(
                StatUtils.mean(column(index, Sample::step)),
                seconds(index),
                metric.isError() ? Estimate.ofPositiveMean(values) : Estimate.ofMean(values));
    }

    private double error(int index) {
        return metric.asError(StatUtils.mean(column(index, Sample::value)));
    }

    private double seconds(int index) {
        return StatUtils.mean(column(index, Sample::seconds));
    }

    private double[] column(int index, ToDoubleFunction<Sample> field) {
        boolean last = index == length() - 1;
        return seeds.stream()
                .map(samples -> last ? samples.getLast() : samples.get(index))
                .mapToDouble(field)
                .toArray();
    }
}
