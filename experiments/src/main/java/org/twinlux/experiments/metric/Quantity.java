package org.twinlux.experiments.metric;

/** Something that a study measures, and how its values are to be read. */
public interface Quantity {
    /** Lower-case letters, digits and hyphens. */
    String name();

    /** The definition, since tools give the same name to different formulas. */
    String formula();

    /** Whether equal images give 0 and worse ones more. Otherwise {@link #asError} says what is better. */
    default boolean isError() {
        return true;
    }

    /** A value as an error, so that scores and errors can be compared and interpolated alike. */
    default double asError(double value) {
        return value;
    }

    /** What {@link #asError} gives, for headings. */
    default String errorName() {
        return name();
    }
}
