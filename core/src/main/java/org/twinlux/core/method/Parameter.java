package org.twinlux.core.method;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Describes a component of a parameter record: a boolean, an int, a double, an enum or a string. Names become
 * kebab-case. A component that is itself a parameter record needs no annotation: its parameters join the others.
 *
 * @see Preset
 * @see Declared
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Parameter {
    /** The default, as a user would type it. */
    String value();

    String help();

    /** The value that an ablation gives it. A boolean is turned off with {@code false} and needs none. */
    String off() default "";

    double min() default Double.NEGATIVE_INFINITY;

    double max() default Double.POSITIVE_INFINITY;

    /** What a string stands for. */
    Text text() default Text.PLAIN;

    /** Results depend on the contents of the files that a parameter names: see {@link ParameterFiles}. */
    enum Text {
        PLAIN,
        /** A path, or empty for none. */
        FILE,
        /** A command line, or empty for none. */
        COMMAND
    }
}
