package org.twinlux.core.load.tree;

import java.nio.file.Path;
import java.util.Collection;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.function.Supplier;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;

/** A line of a file, counted from 1. In JSON, which may be one long line, {@code within} is the path of keys. */
public record Place(Path file, int line, String within) {
    public Place(Path file, int line) {
        this(file, line, "");
    }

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

    /** As {@link #locate}, for work on another thread. */
    public <T> T await(CompletableFuture<T> work) {
        return locate(() -> {
            try {
                return work.join();
            } catch (CompletionException e) {
                if (e.getCause() instanceof Error error) {
                    throw error;
                }
                throw e.getCause() instanceof RuntimeException cause ? cause : e;
            }
        });
    }

    @Override
    public String toString() {
        return file + ":" + line + (within.isEmpty() ? "" : " (" + within + ")");
    }

    private static final class Located extends InputException {
        Located(Place place, InputException complaint) {
            super(place + ": " + complaint.getMessage(), complaint);
        }
    }
}
