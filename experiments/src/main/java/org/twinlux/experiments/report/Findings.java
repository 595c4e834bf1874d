package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Contest;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Grid;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.analysis.Ranking;
import org.twinlux.experiments.analysis.Standing;
import org.twinlux.experiments.analysis.Verdict;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Gain;
import org.twinlux.experiments.text.Numbers;

/** What a study found, in words. A difference is stated only if it is significant, and its absence is stated too. */
final class Findings {
    private static final int MOST_CROSSINGS = 3;

    /** A smaller share of bias is left to the table. */
    private static final double NOTABLE_BIAS = 0.1;

    private Findings() {}

    /** A contest's lead, and where it is. */
    private record Led(Part part, Contest contest, Ranking.Lead lead) {}

    /** Who leads where: a sentence for each group and backend, if the study has more than one contest. */
    static List<Sentence> overview(Analysis analysis) {
        List<Led> all = new ArrayList<>();
        for (Part part : analysis.parts()) {
            for (Contest contest : part.contests()) {
                contest.ranking().lead().ifPresent(lead -> all.add(new Led(part, contest, lead)));
            }
        }
        if (all.size() < 2) {
            return List.of();
        }
        return Analysis.grouped(all, led -> List.of(led.part.group(), led.part.moving(), led.contest.backend()))
                .stream()
                .map(Findings::leaders)
                .toList();
    }

    /** Of one group, over its scenes. */
    private static Sentence leaders(List<Led> scenes) {
        Part part = scenes.getFirst().part;
        String backend = part.contests().size() > 1
                ? ", on the " + scenes.getFirst().contest.backend()
                : "";
        List<List<Led>> byLeader = List.copyOf(Analysis.grouped(
                scenes, led -> led.lead.isClear() ? led.lead.first().label() : false));
        Sentence leaders = Sentence.list(
                byLeader,
                alike -> Sentence.of(
                        "{} on {}",
                        alike.getFirst().lead.isClear()
                                ? Sentence.of(
                                        "{} has the least error",
                                        alike.getFirst().lead.first())
                                : "no variant clearly leads",
                        Sentence.list(alike, led -> led.part.scene().name())));
        return Sentence.of(
                "{}{}{}, {}.",
                part.group().isEmpty() ? "" : part.group() + ": ",
                part.moving() ? "Over the same frames" : "At equal time",
                backend,
                leaders);
    }

    static List<Sentence> of(Part part, Contest contest) {
        Ranking ranking = contest.ranking();
        List<Sentence> sentences = new ArrayList<>();
        if (ranking.standings().size() == 1) {
            sentences.add(alone(ranking.standings().getFirst()));
        }
        // Of two variants, the lead and the verdict would say the same.
        boolean pair = ranking.standings().size() == 2;
        boolean clear = ranking.lead().filter(Ranking.Lead::isClear).isPresent();
        if (!pair || clear) {
            lead(ranking, ranking.moving()).ifPresent(sentences::add);
        }
        if (!ranking.latecomers().isEmpty()) {
            sentences.add(Sentence.of(
                    "The shortest run ends after {}, before the first step of {}. A larger budget would compare them all.",
                    Numbers.duration(ranking.commonSeconds()),
                    Sentence.list(ranking.latecomers(), Standing::entry)));
        }
        if (!(pair && clear && ranking.moving())) {
            for (Verdict verdict : Verdict.values()) {
                againstBaseline(ranking, verdict).ifPresent(sentences::add);
            }
        }
        atEqualSteps(ranking).ifPresent(sentences::add);
        contest.overtakings().stream()
                .limit(MOST_CROSSINGS)
                .map(Findings::crossing)
                .forEach(sentences::add);
        bias(contest).ifPresent(sentences::add);
        sentences.addAll(effects(contest.effects()));
        contest.rankings().stream()
                .filter(other -> part.measures().contains(other.quantity()))
                .filter(other -> other.standings().stream().anyMatch(own -> own.lowestTrusted() > 0))
                .flatMap(other -> lead(other, false).stream())
                .forEach(sentences::add);
        return sentences;
    }

    private static Sentence alone(Standing only) {
        Entry entry = only.entry();
        String value = Words.noted(Words.number(only.value().value()), Words.interval(only.value()));
        if (entry.run().moving()) {
            return Sentence.of(
                    "{} has a mean {} of {}, at {} a frame.",
                    entry,
                    only.quantity().name(),
                    value,
                    pace(entry));
        }
        return Sentence.of(
                "{} ends with a {} of {}, after {} in {}.",
                entry,
                only.quantity().name(),
                value,
                entry.run().setup().steps(only.curve().end().steps()),
                Numbers.duration(only.curve().end().seconds()));
    }

    private static Optional<Sentence> lead(Ranking ranking, boolean withCost) {
        return ranking.lead().map(lead -> {
            String where = ranking.moving()
                    ? "Over the scored frames"
                    : "At equal time (" + Numbers.duration(ranking.commonSeconds()) + ")";
            String what = ranking.quantity().errorName();
            Gain gain = lead.gain();
            String interval = Words.interval(gain.factor());
            if (lead.isClear()) {
                return Sentence.of(
                        "{}, {} has the least {}: {} than {}{}.",
                        where,
                        lead.first(),
                        what,
                        Words.noted(Words.factor(gain), interval) + " less",
                        Sentence.of(ranking.standings().size() > 2 ? "the next, {}" : "{}", lead.second()),
                        withCost ? ", at " + pace(lead.first()) + " a frame against " + pace(lead.second()) : "");
            }
            return Sentence.of(
                    "{}, no variant clearly leads: {} has the least {}, but {} {}{}.",
                    where,
                    lead.first(),
                    what,
                    gain.isTested() ? "not significantly less than" : "these runs cannot tell it from",
                    lead.second(),
                    gain.isTested() ? " (error ratio " + interval + ")" : "");
        });
    }

    private static Optional<Sentence> againstBaseline(Ranking ranking, Verdict verdict) {
        List<Standing> alike = ranking.standings().stream()
                .filter(standing -> !standing.isBaseline() && ranking.verdict(standing) == verdict)
                .sorted(Comparator.comparingDouble(
                        standing -> -shown(standing, verdict).factor().value()))
                .toList();
        if (alike.isEmpty()) {
            return Optional.empty();
        }
        String where = ranking.moving() ? "over the same frames" : "at equal time";
        String opening = switch (verdict) {
            case FASTER -> "Faster than the baseline, {}, to the same error";
            case SLOWER -> "Slower than the baseline, {}, to the same error";
            case LESS_ERROR -> "Less error than the baseline, {}, " + where;
            case MORE_ERROR -> "More error than the baseline, {}, " + where;
            case MIXED -> "Better than the baseline, {}, at some times and worse at others";
            case NO_SIGNIFICANT_DIFFERENCE -> "No significant difference from the baseline, {}";
            case BASELINE, UNDECIDED -> "These runs allow no test against the baseline, {}";
        };
        Sentence list = Sentence.list(alike, own -> Sentence.of(Words.noted("{}", detail(own, verdict)), own.entry()));
        return Optional.of(Sentence.of(opening + ": {}.", alike.getFirst().baseline(), list));
    }

    private static Optional<Sentence> atEqualSteps(Ranking ranking) {
        List<Standing> differing = ranking.differingAtEqualSteps();
        if (differing.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Sentence.of(
                "After equally many steps, whatever they cost, the error does differ from the baseline's: {}.",
                Sentence.list(
                        differing,
                        own -> own.stepRatio().factor().value() > 1
                                ? Sentence.of("{} ({} less)", own.entry(), Words.factor(own.stepRatio()))
                                : Sentence.of(
                                        "{} ({} as much)",
                                        own.entry(),
                                        Words.factor(own.stepRatio().inverse())))));
    }

    /** The gain behind a verdict, turned so that it is over 1. */
    private static Gain shown(Standing standing, Verdict verdict) {
        return switch (verdict) {
            case FASTER -> standing.speedup();
            case SLOWER -> standing.speedup().inverse();
            case MORE_ERROR -> standing.errorRatio().inverse();
            default -> standing.errorRatio();
        };
    }

    private static String detail(Standing standing, Verdict verdict) {
        Gain gain = shown(standing, verdict);
        return switch (verdict) {
            case FASTER -> Words.factor(gain) + " sooner";
            case SLOWER -> Words.factor(gain) + " as long";
            case LESS_ERROR -> Words.factor(gain) + " less";
            case MORE_ERROR -> Words.factor(gain) + " as much";
            case NO_SIGNIFICANT_DIFFERENCE -> gain.isTested() ? "error ratio " + Words.interval(gain.factor()) : "";
            default -> "";
        };
    }

    private static Sentence crossing(Ranking.Overtaking overtaking) {
        Estimate seconds = overtaking.crossing().seconds();
        return Sentence.of(
                "{} has less error than {} until {}, and more after that.",
                overtaking.early(),
                overtaking.late(),
                Words.noted(Numbers.duration(seconds.value()), Words.interval(seconds, Numbers::duration)));
    }

    private static Optional<Sentence> bias(Contest contest) {
        List<Entry> biased = contest.biased().stream()
                .filter(entry -> biasShare(entry) >= NOTABLE_BIAS)
                .sorted(Comparator.comparingDouble(Findings::biasShare).reversed())
                .toList();
        if (biased.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(Sentence.of(
                "Bias, not noise, makes up {} at the end.",
                Sentence.list(
                        biased,
                        entry -> Sentence.of(
                                "{} of the squared pixel error of {}", Words.percent(biasShare(entry)), entry))));
    }

    private static double biasShare(Entry entry) {
        return Contest.biasShare(entry.finalSplit().orElseThrow());
    }

    /** The strongest factor, and the strongest interaction. */
    private static List<Sentence> effects(List<Grid.Effect> effects) {
        if (effects.stream().noneMatch(effect -> effect.error().factor().hasInterval())) {
            return List.of();
        }
        return Stream.of(
                        strongest(effects, 1)
                                .map(effect -> Sentence.of(
                                        "The factor that matters most is {}, which explains {} of how the variants' errors differ.",
                                        Sentence.name(effect.factors().getFirst()),
                                        Words.percent(effect.error().share())))
                                .orElse(Sentence.of("No factor alone has a significant effect on the error.")),
                        strongest(effects, 2)
                                .map(effect -> Sentence.of(
                                        "The effect of {} depends on {}; that explains {}.",
                                        Sentence.name(effect.factors().getFirst()),
                                        Sentence.name(effect.factors().getLast()),
                                        Words.percent(effect.error().share())))
                                .orElse(Sentence.of("No two factors interact significantly.")))
                .toList();
    }

    private static Optional<Grid.Effect> strongest(List<Grid.Effect> effects, int factors) {
        return effects.stream()
                .filter(effect ->
                        effect.factors().size() == factors && effect.error().significant())
                .max(Comparator.comparingDouble(effect -> effect.error().share()));
    }

    private static String pace(Entry entry) {
        return Numbers.duration(entry.pace().value());
    }
}
