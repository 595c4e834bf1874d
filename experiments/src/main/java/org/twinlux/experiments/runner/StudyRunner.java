package org.twinlux.experiments.runner;

import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.render.Version;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.sequence.Measure;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;
import org.twinlux.experiments.text.Json;

/** Runs a study, whole or task by task. The folder's visible files change only in {@link #publish}. */
public final class StudyRunner {
    private final Workspace workspace;
    private final Failures failures;
    private final List<ScenePlan> plans;
    private final List<Worker> workers;

    /** Fails at once if the results or the references could not be saved, or if a device is missing. */
    public StudyRunner(Workspace workspace) {
        this.workspace = workspace;
        Study study = workspace.study();
        ResultsFolder folder = workspace.folder();
        failures = new Failures(workspace.progress());
        Frozen frozen = Frozen.in(folder);
        plans = IntStream.range(0, study.scenes().size())
                .mapToObj(number -> new ScenePlan(workspace, number, frozen, failures))
                .toList();
        WarmUp warmUp = new WarmUp(study.warmUp());
        workers = plans.stream()
                .map(plan -> new Worker(workspace, plan, failures, warmUp))
                .toList();
        if (!workspace.onCluster()) {
            plans.forEach(StudyRunner::requireDevices);
        }
        Outputs.requireFolder(workspace.cacheHome());
        plans.forEach(plan -> folder.requireReplaceable(new Pictures(plan).possibleFiles()));
        folder.requireReplaceable(List.of(ResultsFolder.PROVENANCE));
    }

    private static void requireDevices(ScenePlan plan) {
        Stream.concat(
                        plan.subject.variants().stream().filter(plan::isNew).map(Variant::renderer),
                        plan.standards.stream()
                                .filter(standard -> plan.frozen.pin(standard).isEmpty())
                                .map(Standard::renderer))
                .map(Renderer::method)
                .distinct()
                .forEach(Renderer::device);
    }

    public Failures failures() {
        return failures;
    }

    /** Changes with anything that would change the meaning of a {@link Task}. */
    public String fingerprint() {
        return Hashes.of(plans.stream()
                .map(plan -> List.of(
                        workspace.study().seeds(),
                        plan.keys.scores(),
                        plan.subject.variants().stream()
                                .map(variant -> List.of(variant.group(), plan.keys.work(variant), plan.isNew(variant)))
                                .toList(),
                        plan.standards.stream()
                                .map(standard -> List.of(
                                        plan.keys.standard(standard),
                                        standard.size().toString()))
                                .toList()))
                .toList());
    }

    /** Does all that is missing, scene by scene. */
    public void runAll() {
        for (ScenePlan plan : plans) {
            workspace
                    .progress()
                    .note("Scene %d of %d: %s".formatted(plan.number + 1, plans.size(), plan.subject.name()));
            Worker worker = workers.get(plan.number);
            for (List<Task> tasks = plan.pending(); !tasks.isEmpty(); tasks = plan.pending()) {
                worker.run(tasks);
            }
            worker.release();
        }
    }

    /** The tasks that can be done now, in any order or all at once. Doing them may make others pending. */
    public List<Task> pending() {
        return plans.stream().flatMap(plan -> plan.pending().stream()).toList();
    }

    public void run(List<Task> tasks) {
        tasks.stream()
                .collect(Collectors.groupingBy(Task::scene, TreeMap::new, Collectors.toList()))
                .forEach((scene, own) -> {
                    workers.get(scene).run(own);
                    workers.get(scene).release();
                });
    }

    /** Counts what a task left undone as failed. */
    public void abandon(Task task, String why) {
        workers.get(task.scene()).abandon(task, why);
    }

    /** Says what is still to do, and what that will take. Writes nothing. */
    public String dryRun() {
        return new DryRun(workspace).describe(plans);
    }

    /** Once nothing is pending, writes the images and {@code provenance.json}. If all has failed, raises that instead. */
    public void publish() {
        List<SceneRecord> records = new ArrayList<>();
        for (ScenePlan plan : plans) {
            SceneRecord record = new SceneRecord(workspace, plan, workers.get(plan.number));
            workers.get(plan.number).release();
            if (!record.facts.variants().isEmpty()) {
                records.add(record);
            }
        }
        if (records.isEmpty()) {
            failures.raise();
        }
        ResultsFolder folder = workspace.folder();
        Set<String> images = new HashSet<>();
        records.forEach(record -> images.addAll(record.pictures.publish(folder)));
        Frozen.keepLatest(
                folder,
                new Pins(
                        Provenance.FORMAT,
                        records.stream()
                                .flatMap(record -> record.variantPins.stream())
                                .toList(),
                        records.stream()
                                .flatMap(record -> record.standardPins.values().stream())
                                .toList()));
        folder.publishText(
                ResultsFolder.PROVENANCE,
                Json.indented(
                        provenance(records.stream().map(record -> record.facts).toList())));
        folder.removeExcept(ResultsFolder.IMAGES, images);
        folder.sweep();
    }

    private Provenance provenance(List<Provenance.SceneRun> scenes) {
        Study study = workspace.study();
        Map<String, String> metrics = new LinkedHashMap<>();
        study.scores().forEach(score -> metrics.put(score.name(), score.formula()));
        Map<String, String> measures = new LinkedHashMap<>();
        if (scenes.stream().flatMap(scene -> scene.variants().stream()).anyMatch(VariantRun::moving)) {
            Arrays.stream(Measure.values()).forEach(measure -> measures.put(Names.of(measure), measure.formula()));
        }
        return new Provenance(
                Provenance.FORMAT,
                study.name(),
                study.description(),
                study.groups(),
                Version.NUMBER,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                study.seeds(),
                metrics,
                measures,
                scenes,
                warnings(scenes),
                workspace.ledger().seconds());
    }

    private List<String> warnings(List<Provenance.SceneRun> scenes) {
        List<String> warnings = new ArrayList<>();
        failures.messages()
                .values()
                .forEach(failure ->
                        warnings.add(failure + ". What depends on it is left out; run the study again to retry."));
        scenes.forEach(scene -> scene.drifts().forEach(drift -> warnings.add(Drifts.sentence(scene, drift))));
        for (Study.Subject subject : workspace.study().scenes()) {
            if (!subject.shot().scene().animation().isStill()
                    && subject.variants().stream().anyMatch(variant -> variant.frames() == null)) {
                warnings.add(subject.name() + " is animated, and methods whose steps are not frames show its frame 0.");
            }
        }
        if (!workspace.study().warmUp()) {
            warnings.add("The runs were not warmed up, so their times should not be compared.");
        }
        return warnings;
    }
}
