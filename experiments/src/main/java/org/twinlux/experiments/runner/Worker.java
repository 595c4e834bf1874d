package org.twinlux.experiments.runner;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.DoubleConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.twinlux.experiments.reference.ShardRun;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;
import org.twinlux.experiments.study.Study.Variant;

/** Does the tasks of one scene. */
final class Worker {
    final Jobs jobs;
    final Scorer scorer;

    private final Workspace workspace;
    private final ScenePlan plan;
    private final Failures failures;
    private final WarmUp warmUp;

    Worker(Workspace workspace, ScenePlan plan, Failures failures, WarmUp warmUp) {
        this.workspace = workspace;
        this.plan = plan;
        this.failures = failures;
        this.warmUp = warmUp;
        jobs = new Jobs(workspace);
        scorer = new Scorer(workspace.study(), plan.references, new MotionMaps(workspace, jobs));
    }

    void run(List<Task> tasks) {
        var _ = jobs.facts(plan.subject.shot());
        ofKind(tasks, Task.Kind.PILOTS).forEach(task -> pilots(plan.contests.get(task.index())));
        shards(ofKind(tasks, Task.Kind.SHARD));
        ofKind(tasks, Task.Kind.RUNS).forEach(task -> runs(plan.contests.get(task.index())));
    }

    /** Counts what a task left undone as failed. */
    void abandon(Task task, String why) {
        if (task.kind() == Task.Kind.SHARD) {
            Truth truth = plan.truth(task);
            if (!ShardRun.isStored(plan.references.cache(truth), Objects.requireNonNull(task.shard()))) {
                failures.add(plan.keys.standard(truth.standard()), name(truth), why);
            }
            return;
        }
        Contest contest = plan.contests.get(task.index());
        Map<Variant, Trial> equalTime = plan.equalTimePilots(contest);
        for (Variant variant : task.kind() == Task.Kind.RUNS ? plan.runners(contest) : plan.entrants(contest)) {
            Stream<Trial> trials = task.kind() == Task.Kind.RUNS
                    ? plan.runs(variant).stream()
                    : Stream.concat(Stream.of(plan.pilot(variant)), Stream.ofNullable(equalTime.get(variant)));
            if (!trials.allMatch(plan.shelf::has)) {
                failures.add(plan.keys.work(variant), name(variant), why);
            }
        }
    }

    private void pilots(Contest contest) {
        plan.entrants(contest)
                .forEach(variant -> attempt(variant, "", () -> plan.hosts.claim(variant, Task.Kind.PILOTS)));
        try (Bench bench = bench()) {
            time("Warm-up and pilot runs", plan.pilots(contest), Trial::variant, bench);
            Map<Trial, Variant> owners = new LinkedHashMap<>();
            plan.equalTimePilots(contest).forEach((variant, trial) -> owners.put(trial, variant));
            time(
                    "Pictures at equal time",
                    List.copyOf(owners.keySet()),
                    trial -> Objects.requireNonNull(owners.get(trial)),
                    bench);
        }
    }

    private void runs(Contest contest) {
        plan.runners(contest).forEach(variant -> attempt(variant, "", () -> plan.hosts.claim(variant, Task.Kind.RUNS)));
        List<Trial> turns = plan.turns(contest);
        Variant first = contest.variants().getFirst();
        workspace
                .progress()
                .note("  %s: %d of %d runs to do"
                        .formatted(
                                (first.group() + " on " + first.setup().backend()).replaceFirst("^ on ", ""),
                                turns.stream()
                                        .filter(trial -> !plan.shelf.has(trial))
                                        .map(Trial::key)
                                        .distinct()
                                        .count(),
                                turns.size()));
        try (Bench bench = bench()) {
            time("Timed runs", turns, Trial::variant, bench);
        }
    }

    /** {@code owner} gives the variant that fails with a trial. */
    private void time(String title, List<Trial> trials, Function<Trial, Variant> owner, Bench bench) {
        List<Trial> missing =
                trials.stream().filter(trial -> !plan.shelf.has(trial)).toList();
        each(
                title,
                missing,
                (trial, progress) -> attempt(owner.apply(trial), " with seed " + trial.seed(), () -> {
                    // Groups may share a variant, and so its runs.
                    if (!plan.shelf.has(trial)) {
                        bench.use(
                                trial.variant().renderer(),
                                (run, stepper) -> new TrialRun(workspace, plan.shelf, scorer, trial, run)
                                        .finish(stepper, progress));
                    }
                }));
    }

    private void shards(List<Task> tasks) {
        if (!tasks.isEmpty()) {
            workspace.progress().note("  references: " + tasks.size() + " shards to render");
        }
        try (ShardRenderer renderer = new ShardRenderer(workspace, jobs)) {
            each("References", tasks, (task, progress) -> {
                Truth truth = plan.truth(task);
                failures.attempt(
                        plan.keys.standard(truth.standard()),
                        name(truth),
                        () -> renderer.render(
                                truth, plan.references.cache(truth), Objects.requireNonNull(task.shard()), progress));
            });
        }
    }

    private <T> void each(String title, List<T> items, BiConsumer<T, DoubleConsumer> work) {
        if (items.isEmpty()) {
            return;
        }
        try (Progress.Task task = workspace.progress().begin(title)) {
            for (int i = 0; i < items.size(); i++) {
                int done = i;
                work.accept(items.get(i), used -> task.accept((done + used) / items.size()));
            }
        }
    }

    private void attempt(Variant variant, String detail, Runnable work) {
        failures.attempt(plan.keys.work(variant), name(variant) + detail, work);
    }

    private Bench bench() {
        return new Bench(workspace.ledger(), warmUp, () -> jobs.of(plan.subject.shot()));
    }

    private String name(Variant variant) {
        return "'%s' on %s (%s)"
                .formatted(
                        variant.fullName(), plan.subject.name(), variant.setup().backend());
    }

    private String name(Truth truth) {
        Standard standard = truth.standard();
        return "The reference of " + plan.subject.name()
                + (standard.isPicture() ? "" : "'s " + standard.layer())
                + (standard.frames() == null ? "" : " in frame " + truth.frame());
    }

    private static List<Task> ofKind(List<Task> tasks, Task.Kind kind) {
        return tasks.stream().filter(task -> task.kind() == kind).toList();
    }

    /** Frees the scene's trees and references until they are needed again. */
    void release() {
        jobs.clear();
        scorer.clear();
    }
}
