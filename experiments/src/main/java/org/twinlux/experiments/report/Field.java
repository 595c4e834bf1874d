package org.twinlux.experiments.report;

import org.jspecify.annotations.Nullable;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.stats.Bound;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Gain;
import org.twinlux.experiments.text.Numbers;

/**
 * A cell of a table. Only the page shows its pen and its bar.
 *
 * @param note what qualifies the text, most often its interval
 * @param tone its classes in the style sheet
 */
record Field(
        String text,
        String note,
        String tone,
        @Nullable Pen pen,
        @Nullable Bar bar) {
    static final String NUMBER = "number";
    static final Field EMPTY = number("", "");

    /** In percent of the cell's width. */
    record Bar(long from, long to, long mark) {}

    static Field words(String text) {
        return new Field(text, "", "", null, null);
    }

    static Field of(Entry entry) {
        return new Field(entry.label(), "", "", Pen.of(entry), null);
    }

    static Field number(String text, String note) {
        return new Field(text, note, NUMBER, null, null);
    }

    static Field of(Estimate estimate) {
        return number(Words.number(estimate.value()), Words.interval(estimate));
    }

    /** A bound that leaves both better and worse open says nothing. */
    static Field of(Gain gain) {
        boolean open = gain.kind() == (gain.factor().value() < 1 ? Bound.AT_LEAST : Bound.AT_MOST);
        return open ? EMPTY : number(Words.factor(gain), Words.interval(gain.factor()));
    }

    static Field duration(Estimate seconds) {
        return number(Numbers.duration(seconds.value()), Words.interval(seconds, Numbers::duration));
    }

    /** A number over a bar that fills this share of the cell. */
    static Field amount(String text, double share) {
        return new Field(text, "", NUMBER + " amount", null, new Bar(0, Math.round(100 * share), 0));
    }

    /** A factor and its interval on a logarithmic scale from 1 / {@code reach} to {@code reach}. */
    static Field whisker(Estimate factor, double reach, String tone) {
        if (Double.isNaN(factor.value())) {
            return new Field("", "", "whisker", null, null);
        }
        long mark = place(factor.value(), reach);
        Bar bar = factor.hasInterval()
                ? new Bar(place(factor.low(), reach), place(factor.high(), reach), mark)
                : new Bar(mark, mark, mark);
        return new Field("", "", "whisker " + tone, null, bar);
    }

    boolean isNumber() {
        return tone.startsWith(NUMBER);
    }

    private static long place(double factor, double reach) {
        return Math.round(50 + 50 * Math.clamp(Math.log(factor) / Math.log(reach), -1, 1));
    }
}
