package org.twinlux.experiments.stats;

import org.apache.commons.math3.stat.StatUtils;

/**
 * The mean of some seeds' curves. Its points are joined by straight lines in log-log, and it is never extrapolated.
 *
 * @param errors as {@link org.twinlux.experiments.metric.Quantity#asError} gives them
 * @param average the same of the mean over all points
 */
public record Track(double[] steps, double[] seconds, double[] errors, double average) {
    public double finalError() {
        return errors[errors.length - 1];
    }

    public double finalSeconds() {
        return seconds[seconds.length - 1];
    }

    public boolean staysUnder(double target) {
        return StatUtils.max(errors) < target;
    }

    /** When the error comes down to the target for good: at the first step if it starts there, and NaN if never. */
    public double secondsToReach(double target) {
        if (!(finalError() <= target)) {
            return Double.NaN;
        }
        int reached = errors.length - 1;
        while (reached > 0 && errors[reached - 1] <= target) {
            reached--;
        }
        return reached == 0 ? seconds[0] : between(errors, seconds, reached, target);
    }

    /** Outside the track, that of its nearer end. */
    public double errorAt(double time) {
        return errorAlong(seconds, time);
    }

    /** The error where {@code axis}, which is this track's steps or seconds, has a value. */
    double errorAlong(double[] axis, double value) {
        int after = 0;
        while (after < axis.length && axis[after] < value) {
            after++;
        }
        if (after == 0 || after == axis.length) {
            return after == 0 ? errors[0] : finalError();
        }
        return between(axis, errors, after, value);
    }

    private static double between(double[] x, double[] y, int after, double at) {
        double share = Math.log(at / x[after - 1]) / Math.log(x[after] / x[after - 1]);
        return Math.pow(y[after - 1], 1 - share) * Math.pow(y[after], share);
    }
}
