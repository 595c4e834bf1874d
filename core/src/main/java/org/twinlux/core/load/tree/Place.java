package org.twinlux.core.load.tree;

import java.nio.file.Path;
import java.util.Collection;
import java.util.function.Supplier;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;

/** A line of a file, counted from 1. */
public record Place(Path file, int line) {
    public InputException error(String complaint) {
        return new Located(this, new InputException(complaint));
    }

    public InputException unknown(String what, String name, Collection<String> choices) {
        return new Located(this, Names.unknown(what, name, choices));
    }

    /** Runs the work, and gives this place to any complaint that has none yet. */
    public <T> T locate(Supplier<T> work) {
        try {
            return work.get();
        } catch (InputException e) {
            throw e instanceof Located ? e : new Located(this, e);
        }
    }

    @Override
    public String toString() {
        return file + ":" + line;
    }

    private static final class Located extends InputException {
        Located(Place place, InputException complaint) {
            super(place + ": " + complaint.getMessage(), complaint);
        }
    }
}
