package org.twinlux.experiments.report;

import java.util.List;
import java.util.Map;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.text.Numbers;

/** The tables of where the time and the rays of one step go. */
final class CostSheets {
    private CostSheets() {}

    static List<Sheet> of(List<Entry> entries) {
        Sheet passes = shares(entries, Entry::secondsPerStep, Numbers::duration)
                .titled("Time per pass", "Of one step, as a mean over the run.");
        Sheet rays = shares(entries, Entry::raysPerStep, CostSheets::count)
                .column("Rays a second", CostSheets::rate)
                .titled("Rays by class", "Of one step. The rate is over the time of all passes.");
        return Stream.of(passes, rays).filter(Sheet::hasContent).toList();
    }

    /** A sum and its parts, with bars on one scale. A part that a variant lacks is an empty cell. */
    private static Sheet.Builder<Entry> shares(
            List<Entry> entries, Function<Entry, Map<String, Double>> parts, DoubleFunction<String> format) {
        double largest =
                entries.stream().map(parts).mapToDouble(CostSheets::sum).reduce(Double.MIN_NORMAL, Math::max);
        DoubleFunction<Field> field = amount -> Field.amount(format.apply(amount), amount / largest);
        Sheet.Builder<Entry> sheet = new Sheet.Builder<>(entries)
                .column("Variant", Field::of)
                .column("In all", parts.andThen(own -> own.isEmpty() ? Field.EMPTY : field.apply(sum(own))));
        entries.stream()
                .flatMap(entry -> parts.apply(entry).keySet().stream())
                .distinct()
                .forEach(name -> sheet.column(
                        name, parts.andThen(own -> own.containsKey(name) ? field.apply(own.get(name)) : Field.EMPTY)));
        return sheet;
    }

    private static Field rate(Entry entry) {
        double rate = sum(entry.raysPerStep()) / sum(entry.secondsPerStep());
        return rate > 0 && Double.isFinite(rate) ? Field.number(count(rate), "") : Field.EMPTY;
    }

    private static String count(double rays) {
        int thousands = rays < 1e3 ? 0 : Math.min(3, (int) (Math.log10(rays) / 3));
        return Numbers.brief(rays / Math.pow(1e3, thousands))
                + List.of("", " k", " M", " G").get(thousands);
    }

    private static double sum(Map<String, Double> parts) {
        return parts.values().stream().mapToDouble(Double::doubleValue).sum();
    }
}
