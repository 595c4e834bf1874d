package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.analysis.Standing;
import org.twinlux.experiments.analysis.Sweep;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.report.Plot.Dot;
import org.twinlux.experiments.report.Plot.Series;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Settings;

/** The plots of one part, in panels that each show one at a time. */
record Panels(Part part, String squaredMetric) {
    private static final String SECONDS = "seconds of the method's own work";
    private static final String BANDS = "Means over seeds, with 95% intervals. ";
    private static final String BOUNDS = "An arrow means that no bias was found: any is smaller than its top.";

    record Panel(String title, String remark, List<Plot> plots) {
        Panel {
            plots = plots.stream().filter(Plot::hasContent).toList();
        }
    }

    /** A horizontal axis, before its range is known. */
    private record Along(String name, String title, boolean log) {}

    List<Panel> all() {
        Stream<Panel> own = part.moving() ? Stream.of(frames(), cost()) : Stream.of(convergence());
        return Stream.concat(own, Stream.of(sweeps(), biasOverTime()))
                .filter(panel -> !panel.plots().isEmpty())
                .toList();
    }

    private Panel convergence() {
        List<String> units = part.entries().stream()
                .map(entry -> entry.run().setup().stepUnit())
                .distinct()
                .toList();
        Along steps = new Along("steps", String.join(" or ", units), true);
        List<Plot> plots = new ArrayList<>();
        for (Quantity metric : part.metrics()) {
            plots.add(curves(metric, new Along("time", SECONDS, true), Curve.Point::seconds));
            plots.add(curves(metric, steps, Curve.Point::steps));
        }
        return new Panel("Convergence", BANDS + "Even the true image would measure the reference's own error.", plots);
    }

    private Panel frames() {
        return new Panel(
                "Frame by frame",
                BANDS + "Each frame has its own reference; the grey area is the mean of their own errors.",
                part.quantities().stream()
                        .filter(quantity -> part.entries().stream().noneMatch(entry -> entry.isTotal(quantity)))
                        .map(quantity -> curves(quantity, new Along("frame", "frame", false), at -> at.steps() - 1))
                        .toList());
    }

    private Panel cost() {
        Along along = new Along("time a frame", "milliseconds a frame", false);
        Function<Standing, Series> series = own -> {
            double pace = own.entry().pace().value();
            Dot dot = dot(1e3 * pace, own.value(), "at " + Numbers.duration(pace) + " a frame");
            return new Series(Pen.of(own.entry()), List.of(dot), List.of());
        };
        return new Panel(
                "Against cost",
                BANDS + "Each variant is one point, its mean over the same frames.",
                part.quantities().stream()
                        .map(quantity -> plot(
                                quantity,
                                along,
                                part.standings(quantity).stream().map(series).toList()))
                        .toList());
    }

    private Panel sweeps() {
        List<Plot> plots = new ArrayList<>();
        for (List<Sweep> sweeps : Analysis.grouped(part.sweeps(), Sweep::parameter)) {
            Along along =
                    new Along(sweeps.getFirst().parameter(), sweeps.getFirst().parameter(), true);
            List<Series> parts = new ArrayList<>();
            for (int i = 0; i < sweeps.size(); i++) {
                String which = difference(sweeps, i).isEmpty() ? "" : ", " + difference(sweeps, i);
                Pen variance = Pen.of(2 * i + 1, "variance" + which, sweeps.size() == 1 ? 1 : i, true);
                parts.add(split(Pen.of(2 * i, "bias squared" + which, i, false), sweeps.get(i), Split::biasSquared));
                parts.add(split(variance, sweeps.get(i), Split::variance));
            }
            plots.add(plot("bias and variance", along, squaredMetric, true, referenceBias(), parts));
            part.quantities().forEach(quantity -> plots.add(plot(quantity, along, swept(sweeps, quantity))));
        }
        return new Panel(
                "Against a parameter",
                BANDS + (part.moving() ? "Over the scored frames." : "At the end of the budget. " + BOUNDS),
                plots);
    }

    private Panel biasOverTime() {
        List<Standing> standings = part.standings().stream()
                .filter(own -> own.entry().run().splits().size() > 1)
                .toList();
        Along along = new Along("time", SECONDS, true);
        BiFunction<String, Function<Split, Estimate>, Plot> plot = (name, share) -> plot(
                name,
                along,
                name + " (" + squaredMetric + ")",
                true,
                name.startsWith("bias") ? referenceBias() : null,
                standings.stream().map(own -> overTime(own, share)).toList());
        List<Plot> plots =
                List.of(plot.apply("bias squared", Split::biasSquared), plot.apply("variance", Split::variance));
        boolean unbiased =
                part.contests().stream().allMatch(contest -> contest.biased().isEmpty());
        return new Panel(
                "Bias and variance",
                "The two parts of the error, without the reference's noise. " + BOUNDS,
                unbiased ? plots.reversed() : plots);
    }

    private Plot curves(Quantity quantity, Along along, ToDoubleFunction<Curve.Point> x) {
        List<Series> series = new ArrayList<>();
        for (Standing own : part.standings(quantity)) {
            List<Dot> dots = own.curve().points().stream()
                    .map(point -> dot(x.applyAsDouble(point), point.value(), when(own.entry(), point)))
                    .toList();
            series.add(new Series(Pen.of(own.entry()), dots, List.of()));
        }
        return plot(quantity, along, series);
    }

    private List<Series> swept(List<Sweep> sweeps, Quantity quantity) {
        Map<Integer, Estimate> values = new LinkedHashMap<>();
        part.standings(quantity).forEach(own -> values.put(own.entry().index(), own.value()));
        List<Series> series = new ArrayList<>();
        for (int i = 0; i < sweeps.size(); i++) {
            List<Dot> dots = new ArrayList<>();
            sweeps.get(i)
                    .entries()
                    .forEach((x, entry) -> dots.add(
                            dot(x, values.getOrDefault(entry.index(), Estimate.NONE), "for " + entry.label())));
            String label = difference(sweeps, i);
            series.add(new Series(Pen.of(i, label.isEmpty() ? quantity.name() : label, i, false), dots, List.of()));
        }
        return series;
    }

    private static Series split(Pen pen, Sweep sweep, Function<Split, Estimate> share) {
        List<Dot> dots = new ArrayList<>();
        List<Dot> bounds = new ArrayList<>();
        sweep.entries()
                .forEach((x, entry) -> entry.finalSplit()
                        .ifPresent(split -> sort(x, share.apply(split), "for " + entry.label(), dots, bounds)));
        return new Series(pen, dots, bounds);
    }

    private static Series overTime(Standing standing, Function<Split, Estimate> share) {
        List<Curve.Point> points = standing.curve().points();
        List<Dot> dots = new ArrayList<>();
        List<Dot> bounds = new ArrayList<>();
        for (Split split : standing.entry().run().splits()) {
            Curve.Point at = points.stream()
                    .min(Comparator.comparingDouble(point -> Math.abs(point.steps() - split.step())))
                    .orElseThrow();
            sort(at.seconds(), share.apply(split), when(standing.entry(), at), dots, bounds);
        }
        return new Series(Pen.of(standing.entry()), dots, bounds);
    }

    private static void sort(double x, Estimate y, String where, List<Dot> dots, List<Dot> bounds) {
        if (y.low() > 0) {
            dots.add(dot(x, y, where));
        } else {
            float top = (float) y.high();
            bounds.add(new Dot((float) x, top, top, top, "a value " + Words.nearZero(y) + ", " + where));
        }
    }

    /** The settings that tell one sweep from the others. */
    private static String difference(List<Sweep> sweeps, int index) {
        Map<String, String> own = new LinkedHashMap<>(sweeps.get(index).others());
        own.entrySet()
                .removeIf(setting -> sweeps.stream()
                        .allMatch(other -> setting.getValue()
                                .equals(other.others().getOrDefault(setting.getKey(), setting.getValue()))));
        return Settings.text(own);
    }

    private Plot plot(Quantity quantity, Along along, List<Series> series) {
        boolean biased = part.references().stream().anyMatch(reference -> reference.biasSquared() != null);
        Plot.Floor floor = part.entries().stream()
                .flatMap(entry -> entry.floor(quantity).stream())
                .max(Comparator.comparingDouble(own -> quantity.asError(own.total())))
                .filter(own -> quantity.asError(own.total()) > 0 && Double.isFinite(own.total()))
                .map(own -> new Plot.Floor(
                        "the reference's own noise" + (biased ? " and bias" : ""), own.total(), !quantity.isError()))
                .orElse(null);
        return plot(quantity.name(), along, quantity.name(), quantity.isError(), floor, series);
    }

    private static Plot plot(
            String shows, Along along, String title, boolean log, Plot.@Nullable Floor floor, List<Series> series) {
        DoubleStream heights = DoubleStream.concat(
                Plot.values(series, Dot::y), floor == null ? DoubleStream.empty() : DoubleStream.of(floor.value()));
        return new Plot(
                shows,
                along.name,
                Plot.Scale.fitting(along.title, along.log, Plot.values(series, Dot::x)),
                Plot.Scale.fitting(title, log, heights),
                floor,
                series);
    }

    private Plot.@Nullable Floor referenceBias() {
        return part.references().stream()
                .flatMap(reference -> Optional.ofNullable(reference.biasSquared()).stream())
                .map(Estimate::value)
                .filter(bias -> bias > 0)
                .max(Comparator.naturalOrder())
                .map(bias -> new Plot.Floor("the reference's own bias, squared", bias, false))
                .orElse(null);
    }

    private static Dot dot(double x, Estimate y, String where) {
        float low = (float) y.low();
        float high = (float) y.high();
        boolean banded = Float.isFinite(low) && Float.isFinite(high);
        float value = (float) y.value();
        return new Dot(
                (float) x,
                value,
                banded ? low : value,
                banded ? high : value,
                Words.noted(Words.number(y.value()), Words.interval(y)) + " " + where);
    }

    private static String when(Entry entry, Curve.Point point) {
        return entry.run().moving()
                ? "in frame " + Math.round(point.steps() - 1)
                : "after " + entry.run().setup().steps(point.steps()) + ", " + Numbers.duration(point.seconds());
    }
}
