package org.twinlux.experiments.report;

import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.experiments.analysis.Contest;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Grid;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.analysis.Ranking;
import org.twinlux.experiments.analysis.Standing;
import org.twinlux.experiments.analysis.Verdict;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Numbers;

/** The tables of one contest's errors. */
record ErrorSheets(Part part, Contest contest, String squaredMetric) {
    private static final int MOST_INTERACTIONS = 12;

    /** Those that open the report. */
    List<Sheet> findings() {
        return withContent(verdicts(), measures());
    }

    List<Sheet> details() {
        return withContent(metrics(), timeToError(), crossings(), convergence(), effects());
    }

    Sheet verdicts() {
        Ranking ranking = contest.ranking();
        double reach = ranking.standings().stream()
                .mapToDouble(own -> Math.abs(Math.log(own.errorRatio().factor().value())))
                .filter(Double::isFinite)
                .reduce(Math.log(2), Math::max);
        return timed(ranking.standings(), Standing::entry)
                .column(
                        (part.moving() ? "Mean " : "Final ")
                                + ranking.quantity().name(),
                        ErrorSheets::value)
                .column("Error ratio", own -> Field.of(own.errorRatio()))
                .column(
                        "worse | better",
                        own -> Field.whisker(
                                own.errorRatio().factor(), Math.exp(1.15 * reach), Names.of(ranking.verdict(own))))
                .column("Speed-up", own -> Field.of(own.speedup()))
                .column("Verdict", own -> verdict(ranking.verdict(own)))
                .titled("Findings", "");
    }

    Sheet metrics() {
        return quantities(part.metrics().size() > 1 ? part.metrics() : List.of())
                .titled("All metrics", part.moving() ? "Means over the scored frames." : "At the end of the budget.");
    }

    Sheet measures() {
        return quantities(part.measures())
                .titled(
                        "Measures of motion",
                        "Means over the scored frames; nearer 0 is better. Lag and blur lower flicker too, so read it"
                                + " beside the error and the frames to follow a change.");
    }

    private Sheet.Builder<Entry> quantities(List<Quantity> quantities) {
        if (quantities.isEmpty()) {
            return new Sheet.Builder<>(List.of());
        }
        Sheet.Builder<Entry> sheet = timed(contest.entries(), entry -> entry);
        for (Quantity quantity : quantities) {
            List<Standing> standings = part.standings(quantity);
            sheet.column(
                    quantity.name(),
                    entry -> standings.stream()
                            .filter(own -> own.entry().index() == entry.index())
                            .findFirst()
                            .map(ErrorSheets::value)
                            .orElse(Field.EMPTY));
        }
        return sheet;
    }

    /** Starts a sheet with the variants' names and what their runs cost. */
    private <T> Sheet.Builder<T> timed(List<T> items, Function<T, Entry> entry) {
        Sheet.Builder<T> sheet = new Sheet.Builder<>(items).column("Variant", entry.andThen(Field::of));
        if (part.moving()) {
            return sheet.column("Time a frame", entry.andThen(own -> Field.duration(own.pace())));
        }
        return sheet.column(
                        "Steps",
                        entry.andThen(own -> Field.number(own.run().setup().steps(own.finalSteps()), "")))
                .column("Time", entry.andThen(own -> Field.number(Numbers.duration(own.finalSeconds()), "")));
    }

    private Sheet timeToError() {
        Ranking ranking = contest.ranking();
        Sheet.Builder<Standing> sheet = named(ranking);
        ranking.targets().forEach(target -> sheet.column(Numbers.significant(target, 1), own -> reach(own, target)));
        return sheet.titled(
                "Time to equal error",
                "When " + ranking.quantity().errorName() + " comes down to each level and stays there.");
    }

    private Sheet crossings() {
        return new Sheet.Builder<>(contest.overtakings())
                .column("Less error before", overtaking -> Field.of(overtaking.early()))
                .column(
                        "Crossover time",
                        overtaking -> Field.duration(overtaking.crossing().seconds()))
                .column("Less error after", overtaking -> Field.of(overtaking.late()))
                .titled("Crossovers", "Where curves cross, with a significant lead on either side.");
    }

    private Sheet convergence() {
        List<Entry> biased = contest.biased();
        return named(contest.ranking())
                .column("Error ratio at equal steps", own -> Field.of(own.stepRatio()))
                .column("Slope", own -> Field.of(own.slope()))
                .column(
                        "Remaining bias, squared",
                        own -> own.entry()
                                .finalSplit()
                                .map(split -> bias(split.biasSquared(), biased.contains(own.entry())))
                                .orElse(Field.EMPTY))
                .column(
                        "Variance",
                        own -> own.entry()
                                .finalSplit()
                                .map(split -> Field.of(split.variance()))
                                .orElse(Field.EMPTY))
                .column(
                        "Share of bias",
                        own -> own.entry()
                                .finalSplit()
                                .filter(_ -> biased.contains(own.entry()))
                                .map(split ->
                                        Field.amount(Words.percent(Contest.biasShare(split)), Contest.biasShare(split)))
                                .orElse(Field.EMPTY))
                .titled(
                        "Convergence and bias",
                        "The slope is the power of the steps that the error falls with: -1 for a squared error of"
                                + " independent samples, and 0 where bias rules. Bias and variance are the two parts of"
                                + " the final " + squaredMetric + ".");
    }

    private Sheet effects() {
        List<Grid.Effect> shown = Stream.concat(
                        contest.effects().stream()
                                .filter(effect -> effect.factors().size() == 1),
                        contest.effects().stream()
                                .filter(effect -> effect.factors().size() > 1)
                                .sorted(Comparator.comparingDouble(effect -> -Math.abs(
                                        Math.log(effect.error().factor().value()))))
                                .limit(MOST_INTERACTIONS))
                .toList();
        return new Sheet.Builder<>(shown)
                .column("Choice", effect -> Field.words(String.join(" with ", effect.choices())))
                .column(
                        "In place of",
                        effect -> Field.words(
                                effect.from().size() == 1 ? effect.from().getFirst() : "each one's own effect"))
                .column(part.moving() ? "Error" : "Error at equal time", effect -> change(effect.error()))
                .column("Time of a step", effect -> change(effect.pace()))
                .column(
                        "Its factor explains",
                        effect -> Field.amount(
                                Words.percent(effect.error().share()),
                                effect.error().share()))
                .titled(
                        "Effects of the factors",
                        "What each choice multiplies error and time by, on average over the other factors; under 1 is"
                                + " better. The largest interactions follow, and effects.csv has all.");
    }

    private static Sheet.Builder<Standing> named(Ranking ranking) {
        return new Sheet.Builder<>(ranking.standings()).column("Variant", own -> Field.of(own.entry()));
    }

    private static Field value(Standing standing) {
        Estimate value = standing.value();
        if (standing.entry().run().moving()
                && value.value() == Double.POSITIVE_INFINITY
                && standing.quantity().isError()) {
            return Field.number("never", "in one run or more");
        }
        return standing.atFloor()
                ? Field.number(Words.number(value.value()), "at the reference's error")
                : Field.of(value);
    }

    private static Field verdict(Verdict verdict) {
        return new Field(verdict.words(), "", "judged " + Names.of(verdict), null, null);
    }

    private static Field reach(Standing standing, double target) {
        Estimate seconds = standing.curve().secondsToReach(target);
        if (Double.isNaN(seconds.value())) {
            return new Field("not reached", "", Field.NUMBER + " quiet", null, null);
        }
        return standing.curve().mean().staysUnder(target)
                ? Field.number(Numbers.duration(seconds.value()), "its first step")
                : Field.duration(seconds);
    }

    private static Field bias(Estimate squared, boolean significant) {
        return significant
                ? Field.of(squared)
                : Field.number("none found", squared.high() > 0 ? "under " + Numbers.brief(squared.high()) : "");
    }

    private static Field change(Grid.Change change) {
        Estimate factor = change.factor();
        if (Double.isNaN(factor.value())) {
            return Field.EMPTY;
        }
        boolean chance = factor.hasInterval() && !change.significant();
        return new Field(
                Numbers.brief(factor.value()) + "x",
                Words.interval(factor) + (chance ? ", not significant" : ""),
                Field.NUMBER + (chance ? " quiet" : ""),
                null,
                null);
    }

    private static List<Sheet> withContent(Sheet... sheets) {
        return Stream.of(sheets).filter(Sheet::hasContent).toList();
    }
}
