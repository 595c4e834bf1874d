package org.twinlux.experiments.verify;

import java.util.HashMap;
import java.util.Map;
import org.apache.commons.math3.distribution.NormalDistribution;
import org.apache.commons.math3.distribution.TDistribution;

/** The quantiles of a two-sided interval that misses with a given probability. */
final class Confidence {
    private final double tail;
    private final double normal;
    private final Map<Integer, Double> student = new HashMap<>();

    Confidence(double missRate) {
        tail = missRate / 2;
        normal = -new NormalDistribution(null, 0, 1).inverseCumulativeProbability(tail);
    }

    double normal() {
        return normal;
    }

    double student(int degreesOfFreedom) {
        return student.computeIfAbsent(
                degreesOfFreedom, degrees -> -new TDistribution(null, degrees).inverseCumulativeProbability(tail));
    }
}
