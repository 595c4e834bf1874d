package org.twinlux.experiments.runner;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.DiskException;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.Progress;

/** The variants and references that have failed in this attempt at a study. Nothing more is tried with them. */
public final class Failures {
    private final Progress progress;
    private final Map<String, String> messages = new LinkedHashMap<>();
    private @Nullable Throwable first;

    Failures(Progress progress) {
        this.progress = progress;
    }

    /** Sentences by key. */
    public Map<String, String> messages() {
        return Collections.unmodifiableMap(messages);
    }

    /** Takes over those of another process. */
    public void addAll(Map<String, String> others) {
        messages.putAll(others);
    }

    boolean has(String key) {
        return messages.containsKey(key);
    }

    void add(String key, String what, String why) {
        String message = what + " failed: " + why;
        if (messages.putIfAbsent(key, message) == null) {
            progress.note("  " + message);
        }
    }

    /** Does the work, unless its key has failed already. Only a file that cannot be written ends the study. */
    void attempt(String key, String what, Runnable work) {
        try {
            if (!has(key)) {
                work.run();
            }
        } catch (DiskException e) {
            throw e;
        } catch (RuntimeException | VirtualMachineError | LinkageError | AssertionError e) {
            boolean worded =
                    e instanceof InputException || e instanceof MachineException || e instanceof CheckFailedException;
            add(key, what, worded ? String.valueOf(e.getMessage()) : e.toString());
            first = first == null ? e : first;
        }
    }

    /** Throws if there are any, so that the exit status is that of the first. */
    public void raise() {
        if (first != null) {
            throw new IllegalStateException("part of the study failed", first);
        }
        if (!messages.isEmpty()) {
            throw new CheckFailedException(String.join("\n", messages.values()));
        }
    }
}
