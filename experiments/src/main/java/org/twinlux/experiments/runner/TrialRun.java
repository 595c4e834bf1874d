package org.twinlux.experiments.runner;

import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinTask;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Run;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Stepper;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.runner.Ledger.Account;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.text.Json;

/**
 * Takes a run through one trial, from its saved state if it has one. On the CPU, snapshots are scored after the run, so
 * that the metrics take no cache or core from it, unless memory or the saving of a state calls for it sooner. On a GPU
 * they are scored while the run goes on.
 */
final class TrialRun {
    private static final long MOST_WAITING_BYTES = 1L << 28;

    private final Workspace workspace;
    private final Shelf shelf;
    private final Scorer scorer;
    private final Trial trial;
    private final Run run;
    private final Path stateFile;
    private final List<Cell.Checkpoint> checkpoints = new ArrayList<>();
    private final List<Snapshot> waiting = new ArrayList<>();
    private final List<ForkJoinTask<Cell.Checkpoint>> scoring = new ArrayList<>();
    private int previousStep;
    private @Nullable Image previous;

    TrialRun(Workspace workspace, Shelf shelf, Scorer scorer, Trial trial, Run run) {
        this.workspace = workspace;
        this.shelf = shelf;
        this.scorer = scorer;
        this.trial = trial;
        this.run = run;
        stateFile = workspace.folder().work("states", trial.key());
    }

    /** Leaves the cell on the shelf. */
    void finish(Stepper stepper, DoubleConsumer progress) {
        run.restart(Seed.of(trial.seed()));
        AtomicFiles.readIfPresent(stateFile).ifPresent(this::restore);
        Budget budget = trial.variant().budget();
        Checkpointer checkpointer = new Checkpointer(workspace, run, this::save);
        while (budget.stepsLeft(run) > 0) {
            checkpointer.offer();
            int stop = trial.stopAfter(run.steps());
            // No state is saved at a stop until its snapshot is taken.
            DoubleConsumer afterChunk = progress.andThen(_ -> {
                if (run.steps() < stop && budget.stepsLeft(run) > 0) {
                    checkpointer.offer();
                }
            });
            workspace
                    .ledger()
                    .run(
                            trial.isPilot() ? Account.PILOTS : Account.TIMED_RUNS,
                            () -> stepper.advanceTo(stop, budget, afterChunk));
            takeSnapshot(budget.stepsLeft(run) == 0);
        }
        scoreWaiting();
        Map<String, Double> totals = Scorer.totals(trial.variant(), checkpoints);
        shelf.keep(
                trial,
                new Cell(trial.seed(), workspace.ledger().sitting(), checkpoints, totals, run.cost(), run.nonFinite()));
        AtomicFiles.delete(stateFile);
    }

    private void takeSnapshot(boolean last) {
        Map<String, Image> images = new HashMap<>();
        trial.variant().standards().forEach(standard -> images.put(standard.layer(), Snapshot.read(run, standard)));
        Image before = previousStep == run.steps() - 1 ? previous : null;
        waiting.add(new Snapshot(run.steps(), run.cost().seconds(), images, before, last));
        previousStep = run.steps();
        previous = images.get(Standard.PICTURE);
        if (trial.variant().renderer().method().backend() == Backend.GPU) {
            beginScoring();
        }
        if (waiting.size() * waiting.getLast().bytes() > MOST_WAITING_BYTES) {
            scoreWaiting();
        }
    }

    private void beginScoring() {
        for (Snapshot snapshot : waiting.subList(scoring.size(), waiting.size())) {
            scoring.add(workspace.ledger().get(Account.METRICS, () -> scorer.begin(trial, snapshot)));
        }
    }

    private void scoreWaiting() {
        beginScoring();
        waiting.forEach(snapshot -> shelf.keepImages(trial, snapshot));
        workspace.ledger().run(Account.METRICS, () -> scoring.forEach(task -> checkpoints.add(task.join())));
        scoring.clear();
        waiting.clear();
    }

    /** The length of the checkpoints, they as JSON, then the run's own state. */
    private void save() {
        scoreWaiting();
        byte[] json = Json.MAPPER.writeValueAsBytes(checkpoints);
        AtomicFiles.write(stateFile, out -> {
            out.write(ByteBuffer.allocate(Integer.BYTES).putInt(json.length).array());
            out.write(json);
            out.write(run.save());
        });
    }

    private void restore(byte[] bytes) {
        try {
            int length = ByteBuffer.wrap(bytes).getInt();
            checkpoints.addAll(List.of(Json.MAPPER.readValue(bytes, Integer.BYTES, length, Cell.Checkpoint[].class)));
            run.restore(Arrays.copyOfRange(bytes, Integer.BYTES + length, bytes.length));
        } catch (RuntimeException e) {
            throw new InputException(stateFile + " is damaged; remove it and run the study again", e);
        }
        if (!checkpoints.isEmpty() && checkpoints.getLast().step() == run.steps()) {
            previousStep = run.steps();
            previous = run.color();
        }
    }
}
