package org.twinlux.experiments.text;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Locale;

/** Numbers for reading, to three significant digits unless told otherwise. */
public final class Numbers {
    private Numbers() {}

    public static String brief(double value) {
        return significant(value, 3);
    }

    public static String significant(double value, int digits) {
        if (value == 0 || !Double.isFinite(value)) {
            return value == 0 ? "0" : Double.toString(value);
        }
        if (Math.abs(value) < 1e-3 || Math.abs(value) >= 1e6) {
            return String.format(Locale.ROOT, "%." + (digits - 1) + "e", value).replaceFirst("e\\+?(-?)0?", "e$1");
        }
        BigDecimal rounded = new BigDecimal(value, new MathContext(digits));
        return rounded.setScale(rounded.scale() + digits - rounded.precision()).toPlainString();
    }

    /** Such as "8 passes" or "1 pass", given the plural. */
    public static String counted(long count, String units) {
        return count + " " + (count == 1 ? units.replaceFirst("(?<=ss)es$|s$", "") : units);
    }

    public static String duration(double seconds) {
        if (seconds < 1) {
            return brief(seconds * 1e3) + " ms";
        }
        if (seconds < 120) {
            return brief(seconds) + " s";
        }
        return seconds < 7200 ? brief(seconds / 60) + " min" : brief(seconds / 3600) + " h";
    }
}
