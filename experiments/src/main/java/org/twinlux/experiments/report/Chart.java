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
import org.twinlux.experiments.text.Numbers;

/** One scene's curves in one metric, laid out in the pixels of {@code chart.mustache}. */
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

    /** The reference's noise: a line at {@code y}, and the area beyond it. */
    record Floor(double y, double top, double height, double labelY) {}

    record Series(Pen pen, String line, String band, List<Mark> marks) {}

    record Mark(double x, double y, String tip) {}

    /** Against time, then against samples. */
    static List<Chart> both(Findings findings, Metric metric) {
        List<Findings.Row> rows = findings.rows(metric);
        return List.of(
                of(findings, metric, rows, "time", "seconds of the method's own work", Point::seconds),
                of(findings, metric, rows, "samples", "samples per pixel", Point::steps));
    }

    private static Chart of(
            Findings findings,
            Metric metric,
            List<Findings.Row> rows,
            String against,
            String xTitle,
            ToDoubleFunction<Point> along) {
        List<List<Point>> curves =
                rows.stream().map(row -> row.curve().points()).toList();
        List<Point> all = curves.stream().flatMap(List::stream).toList();
        double noise = findings.floor(metric).noise();
        Axis x = Axis.fitting(all.stream().mapToDouble(along), true, LEFT, RIGHT);
        Axis y = Axis.fitting(
                DoubleStream.concat(
                        all.stream().mapToDouble(point -> point.value().value()), DoubleStream.of(noise)),
                metric.isError(),
                BOTTOM,
                TOP);
        List<Series> series = new ArrayList<>();
        for (int i = 0; i < rows.size(); i++) {
            List<Point> shown = curves.get(i).stream()
                    .filter(point -> x.canShow(along.applyAsDouble(point))
                            && y.canShow(point.value().value()))
                    .toList();
            series.add(series(
                    Pen.of(findings, rows.get(i).variant()), shown, point -> x.place(along.applyAsDouble(point)), y));
        }
        Floor floor = y.canShow(noise) ? floor(y.place(noise), metric) : null;
        return new Chart(metric.name(), against, xTitle, x.ticks(), y.ticks(), floor, series);
    }

    private static Floor floor(double y, Metric metric) {
        return metric.isError() ? new Floor(y, y, BOTTOM - y, y + 14) : new Floor(y, TOP, y - TOP, y - 5);
    }

    private static Series series(Pen pen, List<Point> points, ToDoubleFunction<Point> x, Axis y) {
        List<Mark> marks = points.stream()
                .map(point -> new Mark(
                        x.applyAsDouble(point),
                        y.place(point.value().value()),
                        "%s: %s after %d spp, %s"
                                .formatted(
                                        pen.label(),
                                        Numbers.brief(point.value().value()),
                                        Math.round(point.steps()),
                                        Numbers.duration(point.seconds()))))
                .toList();
        List<Point> banded =
                points.stream().filter(point -> point.value().hasInterval()).toList();
        Stream<String> upper = banded.stream()
                .map(point ->
                        x.applyAsDouble(point) + "," + y.place(point.value().high()));
        Stream<String> lower = banded.reversed().stream()
                .map(point ->
                        x.applyAsDouble(point) + "," + y.place(point.value().low()));
        return new Series(
                pen,
                marks.stream().map(mark -> mark.x() + "," + mark.y()).collect(Collectors.joining(" ")),
                Stream.concat(upper, lower).collect(Collectors.joining(" ")),
                marks);
    }
}
