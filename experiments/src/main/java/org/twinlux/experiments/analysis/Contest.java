package org.twinlux.experiments.analysis;

import java.util.List;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.stats.Discoveries;

/**
 * The entries of a part that ran on one device, so that their times can be compared.
 *
 * @param rankings one for each of the part's metrics and measures; the findings are stated in the first
 */
public record Contest(
        List<Entry> entries, List<Ranking> rankings, List<Ranking.Overtaking> overtakings, List<Grid.Effect> effects) {

    static Contest of(List<Entry> entries, Entry baseline, List<Quantity> quantities) {
        List<Ranking> rankings = quantities.parallelStream()
                .map(quantity -> Ranking.of(entries, baseline, quantity))
                .toList();
        Ranking first = rankings.getFirst();
        return new Contest(entries, rankings, first.moving() ? List.of() : first.overtakings(), Grid.effects(first));
    }

    public Ranking ranking() {
        return rankings.getFirst();
    }

    public String backend() {
        return entries.getFirst().run().setup().backend();
    }

    public String device() {
        return entries.getFirst().run().device();
    }

    /** Those whose bias squared at the end is significantly above zero. */
    public List<Entry> biased() {
        double level = Discoveries.level(entries.stream().mapToDouble(Contest::biasPValue));
        return entries.stream()
                .filter(entry -> biasPValue(entry) <= level
                        && entry.finalSplit().orElseThrow().biasSquared().value() > 0)
                .toList();
    }

    /** How much of a run's own error is bias. */
    public static double biasShare(Split split) {
        return split.biasSquared().value()
                / (split.biasSquared().value() + split.variance().value());
    }

    private static double biasPValue(Entry entry) {
        return entry.finalSplit()
                .map(split -> split.biasSquared().pValue(entry.cells().size()))
                .orElse(Double.NaN);
    }
}
