package org.twinlux.experiments.runner;

import org.twinlux.core.method.Run;
import org.twinlux.experiments.runner.Ledger.Account;

/** Saves a run's state whenever it has worked for long enough since the last time. */
final class Checkpointer {
    private final Workspace workspace;
    private final Run run;
    private final Runnable save;
    private double savedAt;

    Checkpointer(Workspace workspace, Run run, Runnable save) {
        this.workspace = workspace;
        this.run = run;
        this.save = save;
        savedAt = run.cost().seconds();
    }

    void offer() {
        double seconds = run.cost().seconds();
        if (seconds - savedAt >= workspace.checkpointSeconds() && !run.startsOver()) {
            workspace.ledger().run(Account.BOOKKEEPING, save);
            savedAt = seconds;
        }
    }
}
