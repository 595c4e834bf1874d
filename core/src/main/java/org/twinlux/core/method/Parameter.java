package org.twinlux.core.method;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Describes a component of a parameter record: a boolean, an int, a double or an enum. Names become kebab-case. */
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
}
