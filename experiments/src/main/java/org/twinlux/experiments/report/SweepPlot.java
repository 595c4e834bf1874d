package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.twinlux.experiments.results.Provenance.Setup;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.results.Provenance.Sweep;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Settings;

/** Bias squared and variance against one parameter; {@code leftOut} are its values that a log axis cannot show. */
record SweepPlot(String parameter, Chart chart, String leftOut) {
    /** One for each parameter that the group sweeps. */
    static List<SweepPlot> all(Findings group) {
        return group.scene().sweeps().stream()
                .filter(sweep -> first(group, sweep).group().equals(group.group()))
                .collect(Collectors.groupingBy(Sweep::parameter, LinkedHashMap::new, Collectors.toList()))
                .values()
                .stream()
                .map(sweeps -> of(group, sweeps))
                .toList();
    }

    private static SweepPlot of(Findings group, List<Sweep> sweeps) {
        String parameter = sweeps.getFirst().parameter();
        List<Map<String, String>> settings =
                sweeps.stream().map(sweep -> rest(group, sweep)).toList();
        List<Chart.Trace> traces = new ArrayList<>();
        for (int i = 0; i < sweeps.size(); i++) {
            Map<String, String> own = new LinkedHashMap<>(settings.get(i));
            own.entrySet()
                    .removeIf(setting -> settings.stream()
                            .allMatch(other -> other.getOrDefault(setting.getKey(), setting.getValue())
                                    .equals(setting.getValue())));
            String which = own.isEmpty() ? "" : ", " + Settings.text(own);
            traces.add(trace(Pen.of(2 * i, "bias squared" + which, i, false), sweeps.get(i), Split::biasSquared));
            traces.add(trace(
                    Pen.of(2 * i + 1, "variance" + which, sweeps.size() == 1 ? 1 : i, true),
                    sweeps.get(i),
                    Split::variance));
        }
        Estimate bias = group.scene().reference().biasSquared();
        double floor = bias == null ? Double.NaN : bias.value();
        String leftOut = sweeps.stream()
                .flatMap(sweep -> sweep.splits().stream())
                .filter(split -> split.value() <= 0)
                .map(split -> group.variant(split).setup().settings().get(parameter))
                .distinct()
                .collect(Collectors.joining(", "));
        return new SweepPlot(
                parameter,
                Chart.of(
                        group.squaredMetric(),
                        parameter,
                        parameter,
                        traces,
                        floor,
                        "the reference's own bias, squared"),
                leftOut);
    }

    private static Chart.Trace trace(Pen pen, Sweep sweep, Function<Split, Estimate> part) {
        Chart.Trace trace = new Chart.Trace(pen, new ArrayList<>(), new ArrayList<>());
        for (Split split : sweep.splits()) {
            Estimate y = part.apply(split);
            String tip =
                    "%s: at %s, a value %s".formatted(pen.label(), Numbers.brief(split.value()), Wording.nearZero(y));
            (y.low() > 0 ? trace.data() : trace.nearZero()).add(new Chart.Datum(split.value(), y, tip));
        }
        return trace;
    }

    /** All that a sweep's variants have in common. */
    private static Map<String, String> rest(Findings group, Sweep sweep) {
        Setup setup = first(group, sweep).setup();
        Map<String, String> rest = new LinkedHashMap<>();
        rest.put("method", setup.method());
        rest.put("backend", setup.backend());
        rest.putAll(setup.settings());
        rest.remove(sweep.parameter());
        return rest;
    }

    private static VariantRun first(Findings group, Sweep sweep) {
        return group.variant(sweep.splits().getFirst());
    }
}
