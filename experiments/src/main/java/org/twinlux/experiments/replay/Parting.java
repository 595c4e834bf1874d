package org.twinlux.experiments.replay;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.twinlux.core.method.Replayable.Fact;

/**
 * The first fact on which two replays of a sample disagree.
 *
 * @param index its place in both lists
 * @param discrete whether they made different choices, and not only found different numbers
 */
public record Parting(int index, Fact first, Fact second, boolean discrete) {
    /** Numbers this small are rounding noise around zero, whatever their ratio. */
    private static final double NEGLIGIBLE = 1e-6;

    /** {@code tolerance} is relative to the largest of a fact's numbers. Every replay ends with its result. */
    public static Optional<Parting> of(List<Fact> first, List<Fact> second, double tolerance) {
        for (int i = 0; i < Math.min(first.size(), second.size()); i++) {
            Fact a = first.get(i);
            Fact b = second.get(i);
            boolean discrete = !a.stage().equals(b.stage())
                    || !a.name().equals(b.name())
                    || !a.choice().equals(b.choice());
            if (discrete || !agree(a.numbers(), b.numbers(), tolerance)) {
                return Optional.of(new Parting(i, a, b, discrete));
            }
        }
        return Optional.empty();
    }

    private static boolean agree(List<Double> a, List<Double> b, double tolerance) {
        if (!a.stream().allMatch(Double::isFinite) || !b.stream().allMatch(Double::isFinite)) {
            return a.stream().allMatch(Double::isFinite) == b.stream().allMatch(Double::isFinite);
        }
        double scale = a.stream().mapToDouble(Math::abs).max().orElse(0);
        return IntStream.range(0, a.size())
                .allMatch(i -> Math.abs(a.get(i) - b.get(i)) <= tolerance * scale + NEGLIGIBLE);
    }
}
