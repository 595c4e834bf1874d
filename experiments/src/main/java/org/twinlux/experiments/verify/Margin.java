package org.twinlux.experiments.verify;

/** How far below and above an estimate the truth may lie, and the estimate's standard error. */
record Margin(double below, double above, double standardError) {
    /** Of the estimate times a factor that is not negative. */
    Margin times(double factor) {
        return new Margin(below * factor, above * factor, standardError * factor);
    }

    /**
     * Of the difference from an independent estimate. Each keeps its own quantile, as in Banerjee's interval: Welch's
     * pooled one is too narrow this far out when one side has few replicates.
     */
    Margin minusIndependent(Margin other) {
        return new Margin(
                Math.hypot(below, other.above),
                Math.hypot(above, other.below),
                Math.hypot(standardError, other.standardError));
    }

    /** Of the sum with or the difference from an estimate that may be correlated with this one in any way. */
    Margin plusCorrelated(Margin other) {
        return new Margin(below + other.widest(), above + other.widest(), standardError + other.standardError);
    }

    double widest() {
        return Math.max(below, above);
    }
}
