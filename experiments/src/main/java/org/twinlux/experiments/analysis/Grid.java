package org.twinlux.experiments.analysis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.twinlux.experiments.stats.Discoveries;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Factorial;
import org.twinlux.experiments.stats.Track;

/** Finds the factors that a contest's variants cross, and fits their effects on the logarithms of error and time. */
public final class Grid {
    /**
     * What one choice does, or two together beyond what each does.
     *
     * @param factors their names
     * @param choices like {@code sampler=sobol}
     * @param from the factors' first levels, which the choices replace
     * @param error at the common time, or over the frames
     * @param pace on the seconds of a step
     */
    public record Effect(List<String> factors, List<String> choices, List<String> from, Change error, Change pace) {}

    /** What a response is multiplied by; {@code share} is of its variance over the variants. */
    public record Change(Estimate factor, boolean significant, double share) {
        static final Change NONE = new Change(Estimate.NONE, false, Double.NaN);
    }

    private final List<Map<String, String>> settings;

    /** The names of the settings that make up each. */
    private final List<List<String>> factors = new ArrayList<>();

    /** A setting that is crossed with all the others is a factor. Those that are not vary together, as one more. */
    private Grid(List<Map<String, String>> settings) {
        this.settings = settings;
        List<String> varied = settings.stream()
                .flatMap(own -> own.keySet().stream())
                .distinct()
                .filter(name -> levels(List.of(name)).size() > 1)
                .toList();
        List<String> tied = new ArrayList<>();
        for (String name : varied) {
            List<String> others =
                    varied.stream().filter(other -> !other.equals(name)).toList();
            if (levels(List.of(name)).size() * levels(others).size()
                    == levels(varied).size()) {
                factors.add(List.of(name));
            } else {
                tied.add(name);
            }
        }
        if (!tied.isEmpty()) {
            factors.add(tied);
        }
    }

    /** None unless the variants are a full grid of two or more factors. */
    static List<Effect> effects(Ranking ranking) {
        List<Standing> standings = ranking.standings();
        Grid grid =
                new Grid(standings.stream().map(own -> own.entry().settings()).toList());
        List<List<String>> levels = grid.factors.stream().map(grid::levels).toList();
        if (levels.size() < 2 || levels.stream().mapToLong(List::size).reduce(1, (a, b) -> a * b) != standings.size()) {
            return List.of();
        }
        Factorial model = new Factorial(grid.settings.stream()
                .map(own -> IntStream.range(0, levels.size())
                        .map(f -> levels.get(f).indexOf(level(own, grid.factors.get(f))))
                        .toArray())
                .toArray(int[][]::new));
        double time = ranking.latecomers().isEmpty() ? ranking.commonSeconds() : Double.NaN;
        double limit = ranking.lowestTrusted();
        List<Change> errors = changes(model, standings, own -> errors(own, time, limit));
        List<Change> paces = changes(model, standings, own -> own.entry().paces());
        List<Effect> effects = new ArrayList<>();
        for (List<Factorial.Choice> term : model.terms()) {
            effects.add(new Effect(
                    term.stream()
                            .map(choice -> String.join("+", grid.factors.get(choice.factor())))
                            .toList(),
                    term.stream()
                            .map(choice -> levels.get(choice.factor()).get(choice.level()))
                            .toList(),
                    term.stream()
                            .map(choice -> levels.get(choice.factor()).getFirst())
                            .toList(),
                    errors.get(effects.size()),
                    paces.get(effects.size())));
        }
        return effects;
    }

    /** For each seed. One that the reference cannot judge counts as the lowest that it can. */
    private static double[] errors(Standing standing, double time, double limit) {
        return IntStream.range(0, standing.curve().seeds())
                .mapToDouble(seed -> {
                    Track own = standing.curve().track(seed);
                    if (standing.entry().run().moving()) {
                        return own.average();
                    }
                    return Double.isNaN(time) ? time : own.errorAt(time);
                })
                .map(error -> Math.max(error, limit))
                .toArray();
    }

    private static List<Change> changes(
            Factorial model, List<Standing> standings, Function<Standing, double[]> response) {
        int seeds =
                standings.stream().mapToInt(own -> own.curve().seeds()).min().orElseThrow();
        double[][] logs = standings.stream()
                .map(own -> Arrays.stream(response.apply(own), 0, seeds)
                        .map(Math::log)
                        .toArray())
                .toArray(double[][]::new);
        if (!Arrays.stream(logs).flatMapToDouble(Arrays::stream).allMatch(Double::isFinite)) {
            return model.terms().stream().map(_ -> Change.NONE).toList();
        }
        List<Factorial.Effect> fit = model.fit(logs);
        double level = Discoveries.level(fit.stream().mapToDouble(Factorial.Effect::pValue));
        return fit.stream()
                .map(effect -> new Change(effect.size().exp(), effect.pValue() <= level, effect.share()))
                .toList();
    }

    private List<String> levels(List<String> names) {
        return settings.stream().map(own -> level(own, names)).distinct().toList();
    }

    private static String level(Map<String, String> settings, List<String> names) {
        return names.stream()
                .filter(settings::containsKey)
                .map(name -> name + "=" + settings.get(name))
                .collect(Collectors.joining(" "));
    }
}
