package org.twinlux.experiments.replay;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.List;
import java.util.stream.Collectors;
import org.twinlux.core.method.Replayable.Fact;
import org.twinlux.experiments.text.Table;

/** A replay as text. */
public final class Story {
    private static final MathContext DIGITS = new MathContext(7);

    private Story() {}

    /** One fact a line, with each stage named once. */
    public static String of(List<Fact> facts) {
        Table table = new Table();
        String stage = "";
        for (Fact fact : facts) {
            table.row(fact.stage().equals(stage) ? "" : fact.stage(), fact.name(), value(fact));
            stage = fact.stage();
        }
        return table.toString();
    }

    public static String value(Fact fact) {
        return fact.choice() + fact.numbers().stream().map(Story::number).collect(Collectors.joining(", "));
    }

    private static String number(double value) {
        if (!Double.isFinite(value)) {
            return Double.toString(value);
        }
        BigDecimal rounded = new BigDecimal(value, DIGITS).stripTrailingZeros();
        return Math.abs(value) >= 1 && Math.abs(value) < 1e7 ? rounded.toPlainString() : rounded.toString();
    }
}
