package org.twinlux.experiments.runner;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.method.Run;
import org.twinlux.experiments.reference.ReferenceCache;
import org.twinlux.experiments.reference.Shard;
import org.twinlux.experiments.reference.ShardRun;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.runner.Ledger.Account;
import org.twinlux.experiments.study.Standard.Truth;

/** Renders shards one after another. The replicates of a range of steps share one run. */
final class ShardRenderer implements AutoCloseable {
    private final Workspace workspace;
    private final Jobs jobs;
    private @Nullable Open open;

    private record Open(Truth truth, int firstStep, Run run, Stepper stepper) {}

    ShardRenderer(Workspace workspace, Jobs jobs) {
        this.workspace = workspace;
        this.jobs = jobs;
    }

    void render(Truth truth, ReferenceCache cache, Shard shard, DoubleConsumer progress) {
        if (ShardRun.isStored(cache, shard)) {
            return;
        }
        Open current = open(truth, shard.from());
        Run run = current.run();
        ShardRun work = ShardRun.resume(cache, shard, run);
        Checkpointer checkpointer = new Checkpointer(workspace, run, work::checkpoint);
        DoubleConsumer afterChunk = progress.andThen(used -> {
            if (used < 1) {
                checkpointer.offer();
            }
        });
        workspace
                .ledger()
                .run(Account.REFERENCES, () -> current.stepper().spend(new Budget.Steps(shard.steps()), afterChunk));
        work.finish(Snapshot.read(run, truth.standard()));
    }

    private Open open(Truth truth, int firstStep) {
        if (open == null || !open.truth().equals(truth) || open.firstStep() != firstStep) {
            close();
            Run run = workspace
                    .ledger()
                    .get(
                            Account.PREPARATION,
                            () -> truth.standard()
                                    .renderer()
                                    .start(jobs.of(truth.shot())
                                            .frozenAt(truth.frame())
                                            .withFirstStep(firstStep)));
            open = new Open(truth, firstStep, run, new Stepper(run));
        }
        return open;
    }

    @Override
    public void close() {
        Open ending = open;
        open = null;
        if (ending != null) {
            ending.run().close();
        }
    }
}
