package org.twinlux.experiments.report;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** Maps values to pixels between {@code start} and {@code end}. On a log axis, low and high are logarithms. */
record Axis(boolean log, double low, double high, double start, double end) {
    private static final double MARGIN = 0.05;
    private static final int MOST_LABELS = 7;

    /** A grid line; a minor one has an empty label. */
    record Tick(double at, String label) {}

    static Axis of(Plot.Scale scale, double start, double end) {
        double low = scale.log() ? Math.log10(scale.low()) : scale.low();
        double high = scale.log() ? Math.log10(scale.high()) : scale.high();
        // A log axis spans enough for two labels.
        double least = scale.log() ? 0.8 : high == 0 ? 1e-3 : 1e-3 * Math.abs(high);
        double margin = Math.max(MARGIN * (high - low), (least - (high - low)) / 2);
        return new Axis(scale.log(), low - margin, high + margin, start, end);
    }

    /** Rounded to a tenth of a pixel, and kept within the plot. */
    double place(double value) {
        double share = Math.clamp(((log ? Math.log10(Math.max(0, value)) : value) - low) / (high - low), 0, 1);
        return Math.round(10 * (start + share * (end - start))) / 10.0;
    }

    List<Tick> ticks() {
        return log ? logTicks() : linearTicks();
    }

    private List<Tick> logTicks() {
        double decades = high - low;
        int stride = (int) Math.ceil(decades / MOST_LABELS);
        List<Tick> ticks = new ArrayList<>();
        for (int power = (int) Math.floor(low); power <= high; power++) {
            for (int digit = 1; digit <= (stride > 1 ? 1 : 9); digit++) {
                BigDecimal value = BigDecimal.valueOf(digit, -power);
                double position = power + Math.log10(digit);
                boolean labelled = digit == 1 ? power % stride == 0 : decades < 2.5 && (digit == 2 || digit == 5);
                if (position >= low && position <= high) {
                    String label = power < -3 || power > 4 ? digit + "e" + power : value.toPlainString();
                    ticks.add(new Tick(place(value.doubleValue()), labelled ? label : ""));
                }
            }
        }
        return ticks;
    }

    private List<Tick> linearTicks() {
        double finest = (high - low) / MOST_LABELS;
        int power = (int) Math.floor(Math.log10(finest));
        double digits = finest / Math.pow(10, power);
        BigDecimal step = BigDecimal.valueOf(digits <= 2 ? 2 : digits <= 5 ? 5 : 10, -power);
        List<Tick> ticks = new ArrayList<>();
        for (long i = (long) Math.ceil(low / step.doubleValue()); i * step.doubleValue() <= high; i++) {
            BigDecimal value = step.multiply(BigDecimal.valueOf(i));
            ticks.add(new Tick(
                    place(value.doubleValue()), value.stripTrailingZeros().toPlainString()));
        }
        return ticks;
    }
}
