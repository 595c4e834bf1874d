package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.stats.Curve.Point;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Numbers;

/** Curves with their intervals, laid out in the pixels of {@code chart.mustache}. */
record Chart(
        String metric,
        String against,
        String xTitle,
        List<Axis.Tick> xTicks,
        List<Axis.Tick> yTicks,
        @Nullable Floor floor,
        List<Series> series) {
    private static final int LEFT = 70;
    private static final int RIGHT = 750;
    private static final int TOP = 10;
    private static final int BOTTOM = 410;

    /** The reference's own error: a line at {@code y}, and the area beyond it. */
    record Floor(String label, double y, double top, double height, double labelY) {}

    /** {@code bounds} are the upper ends of values that cannot be told from zero. */
    record Series(Pen pen, String line, String band, List<Mark> marks, List<Mark> bounds) {}

    record Mark(double x, double y, String tip) {}

    /** What is to be drawn, before it is laid out. */
    record Trace(Pen pen, List<Datum> data, List<Datum> nearZero) {}

    record Datum(double x, Estimate y, String tip) {}

    /** Against time, then against steps. */
    static List<Chart> convergence(Findings findings, Metric metric) {
        String units = findings.variants().stream()
                .map(variant -> variant.setup().stepUnit())
                .distinct()
                .collect(Collectors.joining(", "));
        List<Findings.Row> rows = findings.rows(metric);
        double floor = findings.floor(metric).total();
        String label = "the reference's own "
                + (findings.scene().references().getFirst().biasSquared() == null ? "noise" : "noise and bias");
        return List.of(
                of(
                        metric,
                        "time",
                        "seconds of the method's own work",
                        traces(findings, rows, Point::seconds),
                        floor,
                        label),
                of(metric, "steps", "steps (" + units + ")", traces(findings, rows, Point::steps), floor, label));
    }

    private static List<Trace> traces(Findings findings, List<Findings.Row> rows, ToDoubleFunction<Point> along) {
        List<Trace> traces = new ArrayList<>();
        for (Findings.Row row : rows) {
            Pen pen = Pen.of(findings, row.variant());
            List<Datum> data = row.curve().points().stream()
                    .map(point -> new Datum(
                            along.applyAsDouble(point),
                            point.value(),
                            "%s: %s after %s, %s"
                                    .formatted(
                                            pen.label(),
                                            Numbers.brief(point.value().value()),
                                            row.variant().setup().steps(point.steps()),
                                            Numbers.duration(point.seconds()))))
                    .toList();
            traces.add(new Trace(pen, data, List.of()));
        }
        return traces;
    }

    static Chart of(Metric metric, String against, String xTitle, List<Trace> traces, double floor, String floorLabel) {
        List<Datum> data =
                traces.stream().flatMap(trace -> trace.data().stream()).toList();
        List<Datum> nearZero =
                traces.stream().flatMap(trace -> trace.nearZero().stream()).toList();
        Axis x = Axis.fitting(Stream.concat(data.stream(), nearZero.stream()).mapToDouble(Datum::x), true, LEFT, RIGHT);
        DoubleStream.Builder heights = DoubleStream.builder().add(floor);
        data.forEach(datum -> heights.add(datum.y().value()));
        nearZero.forEach(datum -> heights.add(datum.y().high()));
        Axis y = Axis.fitting(heights.build(), metric.isError(), BOTTOM, TOP);
        return new Chart(
                metric.name(),
                against,
                xTitle,
                x.ticks(),
                y.ticks(),
                y.canShow(floor) ? floor(floorLabel, y.place(floor), metric) : null,
                traces.stream().map(trace -> series(trace, x, y)).toList());
    }

    private static Floor floor(String label, double y, Metric metric) {
        return metric.isError() ? new Floor(label, y, y, BOTTOM - y, y + 14) : new Floor(label, y, TOP, y - TOP, y - 5);
    }

    private static Series series(Trace trace, Axis x, Axis y) {
        List<Datum> shown = trace.data().stream()
                .filter(datum -> x.canShow(datum.x()) && y.canShow(datum.y().value()))
                .toList();
        List<Mark> marks = shown.stream()
                .map(datum -> new Mark(x.place(datum.x()), y.place(datum.y().value()), datum.tip()))
                .toList();
        List<Mark> bounds = trace.nearZero().stream()
                .filter(datum -> x.canShow(datum.x()))
                .map(datum -> new Mark(
                        x.place(datum.x()), y.place(Math.max(0, datum.y().high())), datum.tip()))
                .toList();
        List<Datum> banded =
                shown.stream().filter(datum -> datum.y().hasInterval()).toList();
        Stream<String> upper = banded.stream()
                .map(datum -> x.place(datum.x()) + "," + y.place(datum.y().high()));
        Stream<String> lower = banded.reversed().stream()
                .map(datum -> x.place(datum.x()) + "," + y.place(datum.y().low()));
        return new Series(
                trace.pen(),
                marks.stream().map(mark -> mark.x() + "," + mark.y()).collect(Collectors.joining(" ")),
                Stream.concat(upper, lower).collect(Collectors.joining(" ")),
                marks,
                bounds);
    }
}
