package org.twinlux.experiments.report;

import java.util.function.DoubleFunction;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Gain;
import org.twinlux.experiments.text.Numbers;

/** Estimates as text. What does not exist is empty. */
final class Words {
    private Words() {}

    static String number(double value) {
        return Double.isNaN(value) ? "" : Numbers.brief(value);
    }

    static String interval(Estimate estimate) {
        return interval(estimate, Numbers::brief);
    }

    static String interval(Estimate estimate, DoubleFunction<String> format) {
        return estimate.hasInterval() ? format.apply(estimate.low()) + " to " + format.apply(estimate.high()) : "";
    }

    static String factor(Gain gain) {
        String factor = Numbers.brief(gain.factor().value()) + "x";
        return switch (gain.kind()) {
            case MEASURED -> factor;
            case AT_LEAST -> "over " + factor;
            case AT_MOST -> "under " + factor;
            case UNRESOLVED -> "";
        };
    }

    static String percent(double share) {
        return Double.isNaN(share)
                ? ""
                : share > 0.995 || share < 0.001
                        ? Math.round(100 * share) + "%"
                        : Numbers.significant(100 * share, 2) + "%";
    }

    /** For an estimate of something that cannot be negative. */
    static String nearZero(Estimate estimate) {
        if (estimate.low() > 0) {
            return "of " + noted(Numbers.brief(estimate.value()), interval(estimate));
        }
        return "that cannot be told from zero"
                + (estimate.high() > 0 ? ", under " + Numbers.brief(estimate.high()) : "");
    }

    static String noted(String text, String note) {
        return note.isEmpty() ? text : text + " (" + note + ")";
    }
}
