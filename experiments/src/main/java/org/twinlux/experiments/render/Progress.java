package org.twinlux.experiments.render;

import java.util.function.DoubleConsumer;

/** Where long work tells the user how it is going. None of this is a result. */
public interface Progress {
    /** One line that stays. */
    void note(String line);

    Task begin(String name);

    /** Accepts the share of the work that is done, from 0 to 1. */
    interface Task extends DoubleConsumer, AutoCloseable {
        @Override
        default void close() {}
    }
}
