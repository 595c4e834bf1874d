package org.twinlux.experiments.stats;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.ejml.simple.SimpleMatrix;

/**
 * What each factor of a full grid does to a response, and each pair of factors together, by least squares. Each seed is
 * fitted alone, and the intervals come from how the seeds differ, so variants may be unequally noisy and share seeds.
 */
public final class Factorial {
    /** Effects this small are the solver's rounding, which would be alike for all seeds and so pass any test. */
    private static final double ROUNDING = 1e-12;

    /** A factor at a level other than its first. */
    public record Choice(int factor, int level) {}

    /**
     * One choice's effect, averaged over the other factors, or what two add to the sum of their own effects.
     *
     * @param share of the variants' variance, for all levels of this factor or pair of factors
     */
    public record Effect(Estimate size, double pValue, double share) {}

    private final int[][] levels;
    private final int[] counts;
    private final List<List<Choice>> terms = new ArrayList<>();

    /** The levels go by variant, then by factor, and count from 0. */
    public Factorial(int[][] levels) {
        this.levels = levels;
        counts = new int[levels[0].length];
        Arrays.setAll(
                counts,
                f -> 1 + Arrays.stream(levels).mapToInt(own -> own[f]).max().orElseThrow());
        List<Choice> choices = IntStream.range(0, counts.length)
                .boxed()
                .flatMap(f -> IntStream.range(1, counts[f]).mapToObj(level -> new Choice(f, level)))
                .toList();
        choices.forEach(choice -> terms.add(List.of(choice)));
        for (Choice a : choices) {
            choices.stream().filter(b -> a.factor < b.factor).forEach(b -> terms.add(List.of(a, b)));
        }
    }

    /** Each choice alone, then each pair of choices of different factors. */
    public List<List<Choice>> terms() {
        return terms;
    }

    /** An effect for each term. The responses go by variant, then by seed. */
    public List<Effect> fit(double[][] responses) {
        SimpleMatrix design = design();
        double[][] sizes = design.solve(new SimpleMatrix(responses)).toArray2();
        Map<List<Integer>, double[]> fitted = new HashMap<>();
        for (int t = 0; t < terms.size(); t++) {
            double[] part = fitted.computeIfAbsent(factors(t), _ -> new double[levels.length]);
            double size = StatUtils.mean(sizes[t]);
            for (int variant = 0; variant < levels.length; variant++) {
                part[variant] += size * design.get(variant, t);
            }
        }
        double total = StatUtils.variance(
                Arrays.stream(responses).mapToDouble(StatUtils::mean).toArray());
        return IntStream.range(0, terms.size())
                .mapToObj(t -> {
                    Estimate size = Estimate.ofMean(Arrays.stream(sizes[t])
                            .map(own -> Math.abs(own) < ROUNDING ? 0 : own)
                            .toArray());
                    double share = total == 0 ? 0 : StatUtils.variance(fitted.get(factors(t))) / total;
                    return new Effect(size, size.pValue(sizes[t].length), share);
                })
                .toList();
    }

    /** A column for each term, and a last one of ones. Centring makes an effect an average over the other factors. */
    private SimpleMatrix design() {
        SimpleMatrix design = SimpleMatrix.ones(levels.length, terms.size() + 1);
        for (int variant = 0; variant < levels.length; variant++) {
            for (int t = 0; t < terms.size(); t++) {
                for (Choice choice : terms.get(t)) {
                    double chosen = levels[variant][choice.factor] == choice.level ? 1 : 0;
                    design.set(variant, t, design.get(variant, t) * (chosen - 1.0 / counts[choice.factor]));
                }
            }
        }
        return design;
    }

    private List<Integer> factors(int term) {
        return terms.get(term).stream().map(Choice::factor).toList();
    }
}
