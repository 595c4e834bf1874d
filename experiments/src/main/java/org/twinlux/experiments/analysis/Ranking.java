package org.twinlux.experiments.analysis;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.stats.Crossing;
import org.twinlux.experiments.stats.Discoveries;
import org.twinlux.experiments.stats.Gain;

/**
 * The entries of a contest in one quantity, in the study's order.
 *
 * @param level the p-value up to which a gain over the baseline is significant, given how many there are
 */
public record Ranking(Quantity quantity, List<Standing> standings, double level) {
    /** Larger contests look for crossings with the baseline alone. */
    private static final int MOST_FOR_ALL_PAIRS = 12;

    private static final int MOST_TARGETS = 5;

    /** The two with the least error, and the first's gain over the second. */
    public record Lead(Entry first, Entry second, Gain gain) {
        public boolean isClear() {
            return gain.isBetter(Discoveries.FALSE_SHARE);
        }
    }

    /** {@code early} has less error than {@code late} until the crossing, and more after it. */
    public record Overtaking(Entry early, Entry late, Crossing crossing) {}

    /** The baseline is the first of the entries that has the quantity, unless the preferred one has it. */
    static Ranking of(List<Entry> entries, Entry preferred, Quantity quantity) {
        List<Entry> having =
                entries.stream().filter(entry -> entry.has(quantity)).toList();
        List<Standing> standings = having.stream()
                .map(entry -> Standing.of(entry, preferred.has(quantity) ? preferred : having.getFirst(), quantity))
                .toList();
        DoubleStream pValues = standings.stream()
                .flatMapToDouble(own ->
                        DoubleStream.of(own.speedup().pValue(), own.errorRatio().pValue()));
        return new Ranking(quantity, standings, Discoveries.level(pValues));
    }

    public Verdict verdict(Standing standing) {
        return standing.isBaseline() ? Verdict.BASELINE : Verdict.of(standing.speedup(), standing.errorRatio(), level);
    }

    /** Those whose times decide nothing, but whose error differs significantly from the baseline's at equal steps. */
    public List<Standing> differingAtEqualSteps() {
        double own = Discoveries.level(
                standings.stream().mapToDouble(standing -> standing.stepRatio().pValue()));
        return standings.stream()
                .filter(standing -> EnumSet.of(Verdict.NO_SIGNIFICANT_DIFFERENCE, Verdict.UNDECIDED)
                        .contains(verdict(standing)))
                .filter(standing -> standing.stepRatio().isBetter(own)
                        || standing.stepRatio().isWorse(own))
                .toList();
    }

    public boolean moving() {
        return standings.stream().anyMatch(standing -> standing.entry().run().moving());
    }

    public double lowestTrusted() {
        return standings.stream().mapToDouble(Standing::lowestTrusted).max().orElse(0);
    }

    /** The latest time that all ran to. */
    public double commonSeconds() {
        return standings.stream()
                .mapToDouble(standing -> standing.curve().mean().finalSeconds())
                .min()
                .orElse(Double.NaN);
    }

    /** Those that had not finished their first step by the common time. */
    public List<Standing> latecomers() {
        double time = moving() ? Double.POSITIVE_INFINITY : commonSeconds();
        return standings.stream()
                .filter(standing -> standing.curve().mean().seconds()[0] > time)
                .toList();
    }

    /** At the common time, without the latecomers, or over the frames. */
    public Optional<Lead> lead() {
        double time = commonSeconds();
        boolean moving = moving();
        List<Standing> order = new ArrayList<>(standings);
        latecomers()
                .forEach(late -> order.removeIf(
                        own -> own.entry().index() == late.entry().index()));
        if (order.size() < 2) {
            return Optional.empty();
        }
        order.sort(Comparator.comparingDouble(
                own -> moving ? own.error() : own.curve().mean().errorAt(time)));
        Standing first = order.get(0);
        Standing second = order.get(1);
        Gain gain = moving
                ? Gain.overFrames(second.curve(), first.curve(), lowestTrusted())
                : Gain.atEqualTime(second.curve(), first.curve(), lowestTrusted(), time);
        return Optional.of(new Lead(first.entry(), second.entry(), gain));
    }

    /** Those with the baseline come first. */
    List<Overtaking> overtakings() {
        List<Standing> order = standings.stream()
                .sorted(Comparator.comparing(standing -> !standing.isBaseline()))
                .toList();
        List<Overtaking> all = new ArrayList<>();
        for (int i = 0; i < (order.size() <= MOST_FOR_ALL_PAIRS ? order.size() : 1); i++) {
            Standing a = order.get(i);
            for (Standing b : order.subList(i + 1, order.size())) {
                for (Crossing at : Crossing.between(a.curve(), b.curve(), lowestTrusted())) {
                    all.add(new Overtaking((at.firstLed() ? a : b).entry(), (at.firstLed() ? b : a).entry(), at));
                }
            }
        }
        return all;
    }

    /** A few round errors, falling from a typical first one to the lowest that is reached and can be trusted. */
    public List<Double> targets() {
        double[] firsts = standings.stream()
                .mapToDouble(standing -> standing.curve().mean().errors()[0])
                .filter(Double::isFinite)
                .toArray();
        double high = firsts.length == 0 ? 0 : StatUtils.percentile(firsts, 50);
        double low = Math.max(
                lowestTrusted(),
                standings.stream()
                        .mapToDouble(Standing::error)
                        .filter(error -> error > 0)
                        .min()
                        .orElse(Double.NaN));
        if (moving() || !(high > low)) {
            return List.of();
        }
        List<Double> round = new ArrayList<>();
        for (int power = (int) Math.floor(Math.log10(high)); power >= Math.floor(Math.log10(low)); power--) {
            for (int digit : new int[] {5, 2, 1}) {
                round.add(BigDecimal.valueOf(digit, -power).doubleValue());
            }
        }
        round.removeIf(target -> target < low || target > high);
        int count = Math.min(MOST_TARGETS, round.size());
        return IntStream.range(0, count)
                .mapToObj(i -> round.get(i * (round.size() - 1) / Math.max(1, count - 1)))
                .toList();
    }
}
