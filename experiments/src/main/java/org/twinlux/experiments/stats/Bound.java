package org.twinlux.experiments.stats;

/** How a factor by which a variant beats its baseline is to be read. */
public enum Bound {
    MEASURED,

    /** The variant is better than could be measured, so the factor is a lower bound. */
    AT_LEAST,

    /** The baseline is better than could be measured, so the factor is an upper bound. */
    AT_MOST,

    /** The curves have nothing to be compared at, or are lost in the reference's error, or are not finite. */
    UNRESOLVED;

    static Bound of(boolean baselineIsBeyond, boolean variantIsBeyond) {
        if (baselineIsBeyond) {
            return variantIsBeyond ? UNRESOLVED : AT_MOST;
        }
        return variantIsBeyond ? AT_LEAST : MEASURED;
    }

    Bound inverse() {
        return of(this == AT_LEAST || this == UNRESOLVED, this == AT_MOST || this == UNRESOLVED);
    }
}
