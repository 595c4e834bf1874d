package org.twinlux.experiments.runner;

import java.time.Instant;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import org.twinlux.core.Names;

/** Accounts for the wall-clock time of a process. Time that is charged within another charge counts only once. */
public final class Ledger {
    public enum Account {
        /** Loading scenes, building trees, uploading and compiling shaders. */
        PREPARATION,
        WARM_UP,
        PILOTS,
        REFERENCES,
        TIMED_RUNS,
        METRICS,
        /** All else: keys, reading images back, and files. */
        BOOKKEEPING
    }

    private final Map<Account, Double> seconds = new EnumMap<>(Account.class);
    private final Instant began = Instant.now();
    private Account current = Account.BOOKKEEPING;
    private long since = System.nanoTime();

    public <T> T get(Account account, Supplier<T> work) {
        Account outer = switchTo(account);
        try {
            return work.get();
        } finally {
            switchTo(outer);
        }
    }

    void run(Account account, Runnable work) {
        var _ = get(account, () -> {
            work.run();
            return account;
        });
    }

    /** Tells this process from others. */
    String sitting() {
        return began.toString();
    }

    Map<String, Double> seconds() {
        switchTo(current);
        Map<String, Double> named = new LinkedHashMap<>();
        seconds.forEach((account, spent) -> named.put(Names.of(account), spent));
        return named;
    }

    private Account switchTo(Account next) {
        long now = System.nanoTime();
        Account ended = current;
        seconds.merge(ended, 1e-9 * (now - since), Double::sum);
        current = next;
        since = now;
        return ended;
    }
}
