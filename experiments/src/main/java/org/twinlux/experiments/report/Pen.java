package org.twinlux.experiments.report;

import java.util.List;
import org.twinlux.experiments.analysis.Entry;

/** How a variant is drawn. Colour and marker tell variants apart; twins share both, and the second is dashed. */
record Pen(int id, String label, String color, String marker, boolean dashed) {
    /** Okabe and Ito's palette for colour-blind readers, without its yellow. */
    private static final List<String> COLORS =
            List.of("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#222222");

    /** SVG paths about the origin. Their number is coprime to that of the colours. */
    private static final List<String> MARKERS = List.of(
            "M-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0",
            "M-3.2-3.2h6.4v6.4h-6.4z",
            "M0-4.6L4.2 3.2h-8.4z",
            "M0-4.6L4.6 0 0 4.6-4.6 0z",
            "M0 4.6L4.2-3.2h-8.4z");

    static Pen of(Entry entry) {
        return of(entry.index(), entry.label(), entry.style(), entry.secondBackend());
    }

    static Pen of(int id, String label, int style, boolean dashed) {
        return new Pen(id, label, COLORS.get(style % COLORS.size()), MARKERS.get(style % MARKERS.size()), dashed);
    }
}
