package org.twinlux.experiments.runner;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.runner.Ledger.Account;

/** Holds the runs of one contest, each warmed up. A few stay open, so that the next seed needs no new set-up. */
final class Bench implements AutoCloseable {
    /** Each open run may hold a copy of the scene on the GPU. */
    private static final int MAX_OPEN = 8;

    private final Ledger ledger;
    private final WarmUp warmUp;
    private final Supplier<Job> job;
    private final Set<Renderer<?>> warm = new HashSet<>();
    private final Map<Renderer<?>, Run> open = new HashMap<>();

    Bench(Ledger ledger, WarmUp warmUp, Supplier<Job> job) {
        this.ledger = ledger;
        this.warmUp = warmUp;
        this.job = job;
    }

    /** A run that fails is not used again. */
    void use(Renderer<?> renderer, BiConsumer<Run, Stepper> work) {
        Run kept = open.remove(renderer);
        Run run = kept != null ? kept : ledger.get(Account.PREPARATION, () -> renderer.start(job.get()));
        try {
            Stepper stepper = new Stepper(run);
            if (warm.add(renderer)) {
                ledger.run(Account.WARM_UP, () -> warmUp.run(renderer.method(), run, stepper));
            }
            work.accept(run, stepper);
            if (open.size() < MAX_OPEN) {
                open.put(renderer, run);
            }
        } finally {
            if (!open.containsKey(renderer)) {
                run.close();
            }
        }
    }

    @Override
    public void close() {
        open.values().forEach(Run::close);
    }
}
