package org.twinlux.core;

import com.google.errorprone.annotations.FormatMethod;
import org.jspecify.annotations.Nullable;

/** Bad usage or input. The message is shown to the user as it is, and the exit status is 2. */
public class InputException extends RuntimeException {
    public InputException(String message) {
        super(message);
    }

    public InputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }

    /** The same complaint, prefixed with where it arose, such as {@code scene.xml:12}. */
    public InputException at(Object place) {
        return new InputException(place + ": " + getMessage(), this);
    }

    /** Throws unless the condition holds. The format is that of {@link String#formatted}. */
    @FormatMethod
    public static void require(boolean condition, String complaint, Object... arguments) {
        if (!condition) {
            throw new InputException(complaint.formatted(arguments));
        }
    }
}
