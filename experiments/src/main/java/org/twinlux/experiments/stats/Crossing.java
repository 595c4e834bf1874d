package org.twinlux.experiments.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;

/**
 * A time at which the lead passes from one curve to another.
 *
 * @param firstLed whether the first curve had the lower error until then
 */
public record Crossing(Estimate seconds, boolean firstLed) {
    /** Stricter than usual, since every checkpoint is a chance for two equal curves to seem apart. */
    private static final double LEVEL = 0.01;

    /** Those with a significant lead on either side, in order. */
    public static List<Crossing> between(Curve first, Curve second, double lowestTrusted) {
        Track a = first.mean();
        Track b = second.mean();
        double[] times = DoubleStream.concat(Arrays.stream(a.seconds()), Arrays.stream(b.seconds()))
                .filter(time -> time >= Math.max(a.seconds()[0], b.seconds()[0]))
                .filter(time -> time <= Math.min(a.finalSeconds(), b.finalSeconds()))
                .sorted()
                .toArray();
        if (Arrays.stream(times)
                        .mapToObj(time -> gap(a, b, time) < 0)
                        .distinct()
                        .count()
                < 2) {
            return List.of();
        }
        List<Crossing> crossings = new ArrayList<>();
        int clear = -1;
        boolean firstLed = false;
        for (int i = 0; i < times.length; i++) {
            Gain gain = Gain.atEqualTime(second, first, lowestTrusted, times[i]);
            if (gain.isBetter(LEVEL) || gain.isWorse(LEVEL)) {
                if (clear >= 0 && firstLed != gain.isBetter(LEVEL)) {
                    crossings.add(within(Arrays.copyOfRange(times, clear, i + 1), first, second, firstLed));
                }
                clear = i;
                firstLed = gain.isBetter(LEVEL);
            }
        }
        return crossings;
    }

    private static Crossing within(double[] times, Curve first, Curve second, boolean firstLed) {
        Estimate log = Bootstrap.of(first, second, (a, b) -> firstLed ? logTime(times, a, b) : logTime(times, b, a));
        return new Crossing(log.exp(), firstLed);
    }

    /** Of the first moment at which the leader no longer leads, kept within the times. */
    private static double logTime(double[] times, Track leader, Track follower) {
        int after = 0;
        while (after < times.length && gap(leader, follower, times[after]) < 0) {
            after++;
        }
        if (after == 0 || after == times.length) {
            return Math.log(times[Math.max(0, after - 1)]);
        }
        double lead = gap(leader, follower, times[after - 1]);
        double share = lead / (lead - gap(leader, follower, times[after]));
        return (1 - share) * Math.log(times[after - 1]) + share * Math.log(times[after]);
    }

    private static double gap(Track a, Track b, double time) {
        return Math.log(a.errorAt(time) / b.errorAt(time));
    }
}
