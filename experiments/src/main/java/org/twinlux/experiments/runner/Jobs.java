package org.twinlux.experiments.runner;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.runner.Ledger.Account;
import org.twinlux.experiments.study.Shot;

/** Compiles a scene's shots when they are first needed. */
final class Jobs {
    private static final String NOTES = "compiled";

    private final Workspace workspace;
    private final Map<Shot, Job> jobs = new HashMap<>();

    /** What compiling took, and what it had to mend. */
    record Compiled(double seconds, List<String> repairs) {}

    Jobs(Workspace workspace) {
        this.workspace = workspace;
    }

    Job of(Shot shot) {
        return jobs.computeIfAbsent(shot, _ -> compile(workspace.ledger(), shot));
    }

    static Job compile(Ledger ledger, Shot shot) {
        return Job.of(ledger.get(Account.PREPARATION, () -> CompiledScene.of(shot.scene())), shot.film(), Seed.of(0));
    }

    /** As it was first compiled in this folder, so that a process that only reports need not build the trees. */
    Compiled facts(Shot shot) {
        String key = Hashes.of(shot.hash(), Hashes.ofCode(CompiledScene.class));
        return workspace.folder().remember(NOTES, key, Compiled.class, () -> {
            long start = System.nanoTime();
            List<String> repairs = of(shot).scene().repairs();
            return new Compiled(1e-9 * (System.nanoTime() - start), repairs);
        });
    }

    void clear() {
        jobs.clear();
    }
}
