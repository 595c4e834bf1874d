package org.twinlux.experiments.study;

import java.nio.file.Path;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.twinlux.core.Names;
import org.twinlux.core.compile.CompiledScene;
import org.twinlux.core.image.Image;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Version;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.ReferenceGrowth.Sized;
import org.twinlux.experiments.study.SceneRunner.Pilot;
import org.twinlux.experiments.text.Json;

/** Runs a study scene by scene. The folder's visible files change only once all of it is measured. */
public final class StudyRunner {
    private final Study study;
    private final ResultsFolder folder;
    private final Path cacheHome;
    private final Progress progress;
    private final List<Pictures> pictures;
    private final WarmUp warmUp = new WarmUp();

    private record Finished(Provenance.SceneRun facts, Pictures pictures, Image reference, List<Pilot> pilots) {}

    /** Fails at once if the results or the references could not be saved. */
    public StudyRunner(Study study, ResultsFolder folder, Path cacheHome, Progress progress) {
        this.study = study;
        this.folder = folder;
        this.cacheHome = cacheHome;
        this.progress = progress;
        pictures = IntStream.range(0, study.scenes().size())
                .mapToObj(i -> new Pictures(study.scenes().get(i), i + 1))
                .toList();
        Outputs.requireFolder(cacheHome);
        folder.requireReplaceable(imageFiles());
        folder.requireReplaceable(List.of(ResultsFolder.PROVENANCE));
    }

    /** Leaves the cells, the images and {@code provenance.json} in the folder. */
    public void run() {
        List<Finished> scenes = pictures.stream().map(this::run).toList();
        scenes.forEach(scene -> scene.pictures().publish(folder, scene.reference(), scene.pilots()));
        Map<String, String> formulas = new LinkedHashMap<>();
        study.metrics().forEach(metric -> formulas.put(metric.name(), metric.formula()));
        Provenance provenance = new Provenance(
                Provenance.FORMAT,
                study.name(),
                study.description(),
                Version.NUMBER,
                Instant.now().truncatedTo(ChronoUnit.SECONDS).toString(),
                Provenance.Machine.current(),
                study.seeds(),
                formulas,
                scenes.stream().map(Finished::facts).toList());
        folder.publishText(ResultsFolder.PROVENANCE, Json.indented(provenance));
        folder.removeImagesExcept(imageFiles());
    }

    private Finished run(Pictures files) {
        Study.Subject subject = files.subject();
        progress.note("Scene %d of %d: %s".formatted(files.number(), pictures.size(), subject.name()));
        Keys keys = Keys.of(study, subject);
        long start = System.nanoTime();
        CompiledScene compiled = CompiledScene.of(subject.scene());
        double compileSeconds = 1e-9 * (System.nanoTime() - start);
        Film film = subject.film();
        Job job = Job.of(compiled, film, Seed.of(0));
        try (Bench bench = new Bench(job, warmUp)) {
            SceneRunner runner = new SceneRunner(keys, job, bench, folder, progress);
            List<Pilot> pilots = runner.pilots();
            Sized sized = runner.reference(ReferenceCache.of(cacheHome, keys), pilots);
            Reference reference = sized.reference();
            progress.note(
                    "  reference: " + subject.reference().steps(reference.spp()) + ", " + Names.of(sized.sizing()));
            for (Backend backend : Backend.values()) {
                runner.measure(backend, reference);
            }
            Provenance.SceneRun facts = new Provenance.SceneRun(
                    subject.name(),
                    keys.sceneHash(),
                    film.width(),
                    film.height(),
                    Framing.name(film.filter()),
                    compileSeconds,
                    compiled.repairs(),
                    describe(sized, files),
                    pilots.stream()
                            .map(pilot -> describe(pilot, keys, reference, files))
                            .toList(),
                    runner.sweeps(reference));
            return new Finished(facts, files, reference.mean(), pilots);
        }
    }

    private Provenance.ReferenceRun describe(Sized sized, Pictures files) {
        Reference reference = sized.reference();
        Map<String, Provenance.Floor> floors = new LinkedHashMap<>();
        study.metrics().forEach(metric -> floors.put(metric.name(), reference.floor(metric)));
        return new Provenance.ReferenceRun(
                Keys.setup(files.subject().reference()),
                reference.spp(),
                Reference.REPLICATES,
                sized.sizing(),
                reference.biasSquared(study.metrics().getFirst()).orElse(null),
                floors,
                files.reference());
    }

    private Provenance.VariantRun describe(Pilot pilot, Keys keys, Reference reference, Pictures files) {
        Study.Variant variant = pilot.variant();
        return new Provenance.VariantRun(
                variant.group(),
                variant.name(),
                Keys.setup(variant.renderer()),
                variant.budgetText(),
                variant.device(),
                files.variant(variant),
                pilot.steps(),
                keys.cells(variant, reference.steps()));
    }

    private List<String> imageFiles() {
        return pictures.stream().flatMap(scene -> scene.files().stream()).toList();
    }
}
