package org.twinlux.experiments.render;

/** The input was fine, but what was rendered is not. The message is shown as it is, and the exit status is 1. */
public class CheckFailedException extends RuntimeException {
    public CheckFailedException(String message) {
        super(message);
    }
}
