package org.twinlux.experiments.runner;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.experiments.reference.Shard;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;

/** Says from the files alone what one scene of a study consists of, and which of it can be done next. */
final class ScenePlan {
    /** A picture at equal time is left out if it would have more than this share of the budget's steps. */
    private static final double NEARLY_ALL = 0.9;

    final Study.Subject subject;
    final int number;
    final Keys keys;
    final Hosts hosts;
    final Shelf shelf;
    final Frozen.Part frozen;
    final References references;
    final List<Contest> contests;
    final List<Standard> standards;

    private final Study study;
    private final Failures failures;

    ScenePlan(Workspace workspace, int number, Frozen all, Failures failures) {
        this.number = number;
        this.failures = failures;
        study = workspace.study();
        subject = study.scenes().get(number);
        keys = new Keys(study, subject);
        hosts = new Hosts(workspace, keys);
        shelf = new Shelf(workspace.folder());
        frozen = all.part(study, subject);
        references = new References(
                workspace,
                keys,
                frozen,
                shelf,
                standard -> users(standard).map(this::pilot).toList());
        contests = Contest.among(
                subject.variants(), keys, !subject.variants().stream().allMatch(this::isNew));
        standards = subject.standards();
    }

    /** Tasks that depend on nothing unfinished. Once there are none, all is done that can be. */
    List<Task> pending() {
        List<Task> tasks = new ArrayList<>();
        Set<Standard> unready = new HashSet<>();
        for (int i = 0; i < contests.size(); i++) {
            Contest contest = contests.get(i);
            if (!pilots(contest).stream().allMatch(shelf::has)
                    || !equalTimePilots(contest).values().stream().allMatch(shelf::has)) {
                tasks.add(Task.of(Task.Kind.PILOTS, number, i));
                contest.variants().forEach(variant -> unready.addAll(variant.standards()));
            }
        }
        Set<List<?>> planned = new HashSet<>();
        for (int i = 0; i < standards.size(); i++) {
            Standard standard = standards.get(i);
            if (users(standard).anyMatch(this::isAlive)) {
                List<Task> shards = shards(i, unready.contains(standard));
                shards.forEach(_ -> unready.add(standard));
                shards.stream()
                        .filter(task -> planned.add(List.of(truth(task).key(), Objects.requireNonNull(task.shard()))))
                        .forEach(tasks::add);
            }
        }
        for (int i = 0; i < contests.size(); i++) {
            Contest contest = contests.get(i);
            boolean ready =
                    runners(contest).stream().allMatch(variant -> Collections.disjoint(variant.standards(), unready));
            if (ready && !turns(contest).stream().allMatch(shelf::has)) {
                tasks.add(Task.of(Task.Kind.RUNS, number, i));
            }
        }
        return tasks;
    }

    private List<Task> shards(int index, boolean awaitsPilots) {
        Standard standard = standards.get(index);
        Optional<References.Size> size = awaitsPilots && standard.size().spp().isEmpty()
                ? Optional.empty()
                : references.settled(standard).or(() -> Optional.of(references.grow(standard)));
        List<Task> tasks = new ArrayList<>();
        List<Truth> truths = standard.truths();
        for (int i = 0; i < truths.size() && size.isPresent(); i++) {
            Truth truth = truths.get(i);
            boolean probe = truth.equals(standard.truth(truth.frame()))
                    && standard.probes().contains(truth.frame());
            if (probe || size.get().sizing() != null) {
                for (Shard shard : references.cache(truth).missing(size.get().steps())) {
                    tasks.add(new Task(Task.Kind.SHARD, number, index, i, shard));
                }
            }
        }
        require(
                tasks.isEmpty() || frozen.pin(standard).isEmpty(),
                "part of the frozen reference of %s has been removed from the results folder",
                subject.name());
        return tasks;
    }

    Truth truth(Task shard) {
        return standards.get(shard.index()).truths().get(shard.truth());
    }

    /** Whether it is not frozen. */
    boolean isNew(Variant variant) {
        return frozen.pin(variant).isEmpty();
    }

    boolean isAlive(Variant variant) {
        return !failures.has(keys.work(variant))
                && variant.standards().stream().map(keys::standard).noneMatch(failures::has);
    }

    Stream<Variant> users(Standard standard) {
        return subject.variants().stream()
                .filter(variant -> isNew(variant) && variant.standards().contains(standard));
    }

    List<Variant> entrants(Contest contest) {
        return contest.variants().stream()
                .filter(this::isNew)
                .filter(this::isAlive)
                .toList();
    }

    List<Trial> pilots(Contest contest) {
        return entrants(contest).stream().map(this::pilot).toList();
    }

    Trial pilot(Variant variant) {
        return pilot(variant, hosts.of(variant, Task.Kind.PILOTS));
    }

    private Trial pilot(Variant variant, Hosts.Host host) {
        return new Trial(variant, 0, Hashes.of(keys.work(variant), host), Study.Splits.END);
    }

    /** Shorter pilots of still images, which take as long as the quickest of their group, where that is known. */
    Map<Variant, Trial> equalTimePilots(Contest contest) {
        Map<Variant, Cell.Checkpoint> ends = new LinkedHashMap<>();
        Map<String, Double> quickest = new HashMap<>();
        for (Variant variant : contest.variants()) {
            if (variant.frames() == null && isNew(variant) && shelf.has(pilot(variant))) {
                Cell.Checkpoint end = shelf.cell(pilot(variant).key()).end();
                ends.put(variant, end);
                quickest.merge(variant.group(), end.seconds(), Math::min);
            }
        }
        Map<Variant, Trial> shorter = new LinkedHashMap<>();
        ends.forEach((variant, end) -> {
            double share = Objects.requireNonNull(quickest.get(variant.group())) / end.seconds();
            int steps = Math.max(1, (int) Math.round(share * end.step()));
            if (share < NEARLY_ALL && steps < end.step() && isAlive(variant)) {
                Variant brief = variant.withBudget(new Budget.Steps(steps));
                shorter.put(variant, pilot(brief, hosts.of(variant, Task.Kind.PILOTS)));
            }
        });
        return shorter;
    }

    /** The variants that are timed: the new ones and, to show the drift, one that is frozen. */
    List<Variant> runners(Contest contest) {
        List<Variant> entrants = entrants(contest);
        return Stream.concat(
                        driftProbe(contest).filter(probe -> isAlive(probe) && !entrants.isEmpty()).stream(),
                        entrants.stream())
                .toList();
    }

    /** The frozen baseline of a new variant's group, or else any that is frozen. */
    Optional<Variant> driftProbe(Contest contest) {
        Set<String> groups = contest.variants().stream()
                .filter(this::isNew)
                .map(Variant::group)
                .collect(Collectors.toSet());
        return contest.variants().stream()
                .filter(variant -> !groups.isEmpty() && !isNew(variant))
                .min(Comparator.comparing(variant -> !groups.contains(variant.group())));
    }

    /** Variants take turns within each seed, starting with a different one each time, so drift favours none. */
    List<Trial> turns(Contest contest) {
        List<List<Trial>> order =
                runners(contest).stream().map(this::runs).collect(Collectors.toCollection(ArrayList::new));
        List<Trial> turns = new ArrayList<>();
        for (int seed = 0; seed < study.seeds(); seed++) {
            for (List<Trial> runs : order) {
                turns.add(runs.get(seed));
            }
            Collections.rotate(order, -1);
        }
        return turns;
    }

    /** One for each seed. A frozen variant is timed anew for each set of new ones. */
    List<Trial> runs(Variant variant) {
        String common = Hashes.of(
                keys.work(variant),
                hosts.of(variant, Task.Kind.RUNS),
                keys.scores(),
                variant.standards().stream()
                        .map(standard -> List.of(
                                frozen.pin(standard)
                                        .map(Pins.OfStandard::keys)
                                        .orElse(List.of(keys.standard(standard))),
                                references.steps(standard)))
                        .toList(),
                subject.variants().stream()
                        .filter(other -> !isNew(variant) && isNew(other))
                        .map(keys::work)
                        .toList());
        Study.Splits splits = isNew(variant) ? study.splits() : Study.Splits.NONE;
        return IntStream.rangeClosed(1, study.seeds())
                .mapToObj(seed -> new Trial(variant, seed, Hashes.of(common, seed), splits))
                .toList();
    }
}
