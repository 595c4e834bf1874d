package org.twinlux.experiments.metric;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.image.Image;

/** LDR-FLIP (Andersson et al. 2020): the difference that an observer sees on flipping between two images. */
final class Flip implements Metric {
    private static final double Q_COLOR = 0.7;
    private static final double P_COLOR = 0.4;
    private static final double P_THRESHOLD = 0.95;

    /** Green against blue is the largest difference. */
    private static final double LARGEST = Math.pow(flat(0, 1, 0).colorDistance(flat(0, 0, 1), 0, 0), Q_COLOR);

    private static final double KNEE = P_COLOR * LARGEST;
    private static final double LOG_KNEE = Math.log(KNEE);
    private static final double LOG_SLOPE = Math.log(P_THRESHOLD / KNEE);

    @Override
    public String name() {
        return "flip";
    }

    @Override
    public String formula() {
        return "mean LDR-FLIP of values clipped to [0, 1], at 67 pixels per degree";
    }

    @Override
    public ToDoubleFunction<Image> against(Image reference) {
        Percept r = Percept.of(reference);
        return test -> errors(test, r).mean(0);
    }

    @Override
    public Optional<ErrorMap> map(Image test, Image reference) {
        return Optional.of(new ErrorMap(errors(test, Percept.of(reference)).toImage(), ErrorMap.Scale.UNIT));
    }

    /** Each is color ^ (1 - sqrt(feature)), by logarithms, which spares two powers. */
    static Plane errors(Image test, Percept r) {
        Percept t = Percept.of(test);
        return Plane.over(
                test,
                (x, y) -> Math.exp(logColor(t.colorDistance(r, x, y)) * (1 - Math.sqrt(t.featureDistance(r, x, y)))));
    }

    /** Large distances all look alike, so they share the top of [0, 1]. */
    private static double logColor(double distance) {
        double log = Q_COLOR * Math.log(distance);
        return log < LOG_KNEE
                ? LOG_SLOPE + log
                : Math.log(P_THRESHOLD + (1 - P_THRESHOLD) * (Math.exp(log) - KNEE) / (LARGEST - KNEE));
    }

    private static Percept flat(float... rgb) {
        return Percept.of(new Image(1, 1, 3, rgb));
    }
}
