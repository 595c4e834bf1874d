package org.twinlux.experiments.runner;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.twinlux.experiments.reference.Reference;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.Floor;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.runner.Ledger.Account;
import org.twinlux.experiments.study.Shot;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;

/** Describes a scene whose tasks have all ended, for the provenance and for freezing. */
final class SceneRecord {
    final List<Pins.OfVariant> variantPins = new ArrayList<>();
    final Map<Standard, Pins.OfStandard> standardPins = new LinkedHashMap<>();
    final Pictures pictures;
    final Provenance.SceneRun facts;

    private final Workspace workspace;
    private final Study study;
    private final ScenePlan plan;
    private final Scorer scorer;
    private final Map<Variant, Trial> equalTime = new HashMap<>();
    private final Map<Standard, Reference> stills = new HashMap<>();

    SceneRecord(Workspace workspace, ScenePlan plan, Worker worker) {
        this.workspace = workspace;
        this.plan = plan;
        study = workspace.study();
        scorer = worker.scorer;
        pictures = new Pictures(plan);
        plan.contests.forEach(contest -> equalTime.putAll(plan.equalTimePilots(contest)));
        List<Variant> variants = plan.subject.variants().stream()
                .filter(variant -> !plan.isNew(variant) || plan.isAlive(variant))
                .toList();
        List<List<Standard>> references =
                variants.stream().map(Variant::standards).distinct().toList();
        Shot shot = plan.subject.shot();
        Jobs.Compiled compiled = worker.jobs.facts(shot);
        facts = new Provenance.SceneRun(
                plan.subject.name(),
                shot.hash(),
                shot.film().width(),
                shot.film().height(),
                compiled.seconds(),
                compiled.repairs(),
                references.stream().map(this::describe).toList(),
                variants.stream()
                        .map(variant -> describe(variant, references.indexOf(variant.standards())))
                        .toList(),
                plan.contests.stream()
                        .flatMap(contest -> plan.runners(contest).stream())
                        .filter(variant -> !plan.isNew(variant))
                        .map(variant -> drift(variant, variants.indexOf(variant)))
                        .toList());
        stills.clear();
    }

    /** A picture's standard, with those of its layers. */
    private ReferenceRun describe(List<Standard> standards) {
        ReferenceRun own = describe(standards.getFirst());
        Map<String, Floor> floors = new LinkedHashMap<>(own.floors());
        Map<String, ReferenceRun> layers = new LinkedHashMap<>();
        standards.stream().skip(1).forEach(standard -> layers.put(standard.layer(), describe(standard)));
        layers.values().forEach(layer -> floors.putAll(layer.floors()));
        return new ReferenceRun(
                own.setup(),
                own.hash(),
                own.filter(),
                own.spp(),
                own.replicates(),
                own.sizing(),
                own.biasSquared(),
                floors,
                layers,
                pictures.of(standards.getFirst(), own.spp()));
    }

    private ReferenceRun describe(Standard standard) {
        return standardPins
                .computeIfAbsent(standard, _ -> plan.frozen.pin(standard).orElseGet(() -> pin(standard)))
                .run();
    }

    private Pins.OfStandard pin(Standard standard) {
        References.Size size = plan.references.settled(standard).orElseThrow();
        OwnErrors errors = workspace
                .folder()
                .remember(
                        "floors",
                        Hashes.of(
                                plan.keys.standard(standard),
                                size.steps(),
                                plan.keys.scores(),
                                study.pictureMetric().name(),
                                Hashes.ofCode(OwnErrors.class)),
                        OwnErrors.class,
                        () -> workspace
                                .ledger()
                                .get(Account.METRICS, () -> OwnErrors.of(study, standard, plan.references, scorer)));
        ReferenceRun run = new ReferenceRun(
                standard.setup(),
                standard.shot().hash(),
                Framing.name(standard.shot().film().filter()),
                Reference.REPLICATES * size.steps(),
                Reference.REPLICATES,
                Objects.requireNonNull(size.sizing()),
                errors.biasSquared(),
                errors.floors(),
                Map.of(),
                List.of());
        List<String> files = standard.truths().stream()
                .flatMap(truth -> plan.references.cache(truth).files(size.steps()).stream())
                .map(file -> file.toAbsolutePath().toString())
                .distinct()
                .toList();
        return new Pins.OfStandard(
                Pins.id(plan.subject, standard),
                Pins.terms(standard),
                run,
                standard.truths().stream().map(Truth::key).toList(),
                files);
    }

    private VariantRun describe(Variant variant, int reference) {
        Pins.OfVariant pin = plan.frozen.pin(variant).orElseGet(() -> pin(variant));
        variantPins.add(pin);
        VariantRun run = pin.run();
        return new VariantRun(
                run.group(),
                run.name(),
                run.setup(),
                run.budget(),
                run.device(),
                run.machine(),
                run.moving(),
                reference,
                pictures.of(variant, pin.pilots()),
                run.cells(),
                run.splits());
    }

    private Pins.OfVariant pin(Variant variant) {
        Hosts.Host host = plan.hosts.of(variant, Task.Kind.RUNS);
        List<Trial> runs = plan.runs(variant);
        VariantRun run = new VariantRun(
                variant.group(),
                variant.name(),
                variant.setup(),
                variant.budgetText(),
                host.device(),
                host.machine(),
                variant.frames() != null,
                0,
                List.of(),
                runs.stream().map(Trial::key).toList(),
                workspace.ledger().get(Account.METRICS, () -> splits(variant, runs)));
        List<String> pilots = Stream.concat(Stream.ofNullable(equalTime.get(variant)), Stream.of(plan.pilot(variant)))
                .map(Trial::key)
                .toList();
        return new Pins.OfVariant(
                Pins.id(plan.subject, variant), Pins.terms(study, plan.subject, variant), run, pilots);
    }

    private List<Split> splits(Variant variant, List<Trial> runs) {
        if (variant.frames() != null || study.splits() == Study.Splits.NONE) {
            return List.of();
        }
        Reference reference =
                stills.computeIfAbsent(variant.picture(), standard -> plan.references.read(standard.truth(0)));
        return new BiasAndVariance(plan.shelf, reference, study.pictureMetric()).of(runs);
    }

    private Provenance.Drift drift(Variant variant, int index) {
        return Drifts.of(
                index,
                plan.hosts.of(variant, Task.Kind.RUNS).device(),
                plan.frozen.pin(variant).orElseThrow().run().cells().stream()
                        .map(plan.shelf::cell)
                        .toList(),
                plan.runs(variant).stream()
                        .map(trial -> plan.shelf.cell(trial.key()))
                        .toList(),
                study.scores().getFirst());
    }
}
