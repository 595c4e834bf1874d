package org.twinlux.experiments.report;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;

/**
 * Curves with their intervals, before the page's script or {@link Chart} lays them out.
 *
 * @param shows the choice that picks its vertical axis
 * @param against the same for its horizontal axis
 */
record Plot(
        String shows,
        String against,
        Scale x,
        Scale y,
        @Nullable Floor floor,
        List<Series> series) {
    /** An axis, and the range of what it has to show. */
    record Scale(String title, boolean log, double low, double high) {
        /** A logarithmic axis needs positive values. */
        static Scale fitting(String title, boolean preferLog, DoubleStream values) {
            var range = values.summaryStatistics();
            return range.getCount() == 0
                    ? new Scale(title, false, 0, 1)
                    : new Scale(title, preferLog && range.getMin() > 0, range.getMin(), range.getMax());
        }
    }

    /** The reference's own error, beyond which nothing can be measured. */
    record Floor(String label, double value, boolean fromAbove) {}

    /** {@code bounds} are the upper ends of values that cannot be told from zero. */
    record Series(Pen pen, List<Dot> dots, List<Dot> bounds) {
        Series {
            dots = dots.stream().filter(Dot::isFinite).toList();
            bounds = bounds.stream().filter(dot -> dot.isFinite() && dot.y > 0).toList();
        }
    }

    /** Without an interval, {@code low} and {@code high} are {@code y}. */
    record Dot(float x, float y, float low, float high, String tip) {
        private boolean isFinite() {
            return Float.isFinite(x) && Float.isFinite(y);
        }
    }

    static DoubleStream values(List<Series> series, ToDoubleFunction<Dot> coordinate) {
        return series.stream()
                .flatMap(own -> List.of(own.dots, own.bounds).stream())
                .flatMap(List::stream)
                .mapToDouble(coordinate);
    }

    boolean hasContent() {
        return values(series, Dot::x).findAny().isPresent();
    }
}
