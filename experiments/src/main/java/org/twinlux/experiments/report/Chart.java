package org.twinlux.experiments.report;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A plot as a figure for one column of a paper, laid out in the units of {@code chart.svg.mustache}. */
record Chart(
        Plot plot,
        int height,
        List<Axis.Tick> xTicks,
        List<Axis.Tick> yTicks,
        @Nullable Floor floor,
        List<Series> series) {
    private static final int LEFT = 58;
    private static final int RIGHT = 412;
    private static final int TOP = 6;
    private static final int BOTTOM = 246;
    private static final int LEGEND_TOP = 296;
    private static final int LEGEND_LINE = 15;

    /** The characters of labels that fit side by side in the legend, and what a pen takes of them. */
    private static final int LEGEND_CHARACTERS = 68;

    private static final int PEN_CHARACTERS = 7;

    /** The reference's own error: a line at {@code y}, and the area beyond it. */
    record Floor(String label, double y, double top, double height, double labelY) {}

    /** A lone point's band is a line, which needs a stroke. {@code key} is its place in the legend. */
    record Series(Pen pen, String line, String band, boolean lone, List<Mark> marks, List<Mark> bounds, Mark key) {}

    record Mark(double x, double y) {
        @Override
        public String toString() {
            return x + "," + y;
        }
    }

    static String svg(Plot plot) {
        Axis x = Axis.of(plot.x(), LEFT, RIGHT);
        Axis y = Axis.of(plot.y(), BOTTOM, TOP);
        int longest = plot.series().stream()
                .mapToInt(own -> own.pen().label().length())
                .max()
                .orElse(0);
        int columns = Math.clamp(LEGEND_CHARACTERS / (longest + PEN_CHARACTERS), 1, 4);
        List<Series> series = IntStream.range(0, plot.series().size())
                .mapToObj(i -> {
                    int line = i / columns;
                    Mark key = new Mark(22 + 400.0 * (i % columns) / columns, LEGEND_TOP + LEGEND_LINE * line);
                    return series(plot.series().get(i), x, y, key);
                })
                .toList();
        int height = LEGEND_TOP + LEGEND_LINE * Math.ceilDiv(series.size(), columns) - 5;
        Floor floor = plot.floor() == null ? null : floor(plot.floor(), y);
        return Templates.fill("chart.svg", new Chart(plot, height, x.ticks(), y.ticks(), floor, series));
    }

    private static Floor floor(Plot.Floor floor, Axis axis) {
        double y = axis.place(floor.value());
        return floor.fromAbove()
                ? new Floor(floor.label(), y, TOP, y - TOP, y + 11)
                : new Floor(floor.label(), y, y, BOTTOM - y, y - 4);
    }

    private static Series series(Plot.Series own, Axis x, Axis y, Mark key) {
        List<Mark> marks = marks(own.dots(), x, y);
        Stream<Mark> upper = own.dots().stream().map(dot -> new Mark(x.place(dot.x()), y.place(dot.high())));
        Stream<Mark> lower = own.dots().reversed().stream().map(dot -> new Mark(x.place(dot.x()), y.place(dot.low())));
        return new Series(
                own.pen(),
                points(marks.stream()),
                points(Stream.concat(upper, lower)),
                marks.size() == 1,
                thinned(marks),
                marks(own.bounds(), x, y),
                key);
    }

    private static List<Mark> marks(List<Plot.Dot> dots, Axis x, Axis y) {
        return dots.stream()
                .map(dot -> new Mark(x.place(dot.x()), y.place(dot.y())))
                .toList();
    }

    /** A marker on every frame would hide the line. */
    private static List<Mark> thinned(List<Mark> marks) {
        int stride = Math.ceilDiv(marks.size(), 16);
        return IntStream.range(0, marks.size())
                .filter(i -> i % stride == 0)
                .mapToObj(marks::get)
                .toList();
    }

    private static String points(Stream<Mark> marks) {
        return marks.map(Mark::toString).collect(Collectors.joining(" "));
    }
}
