package org.twinlux.core.method;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;
import java.util.Map;

/**
 * Marks a {@code Map<String, String>} in a parameter record that holds parameters which other settings declare, as by
 * naming a user's file. They are checked and varied like any other; the map has them all, in declared order.
 */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.RECORD_COMPONENT)
public @interface Declared {
    /** A public class with a public constructor that takes nothing. */
    Class<? extends Source> value();

    interface Source {
        /** The settings include a value for every parameter that is not itself declared. */
        List<Parameters.Field> declare(Map<String, String> settings);
    }
}
