package org.twinlux.experiments.study;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Job;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance.Sizing;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.ReferenceGrowth.Sized;
import org.twinlux.experiments.study.Study.Variant;

/**
 * Renders what one scene of a study still lacks. A pilot run of each variant, with seed 0, shows how good the reference
 * has to be and gives the report its pictures. The measured runs, with seeds from 1, then have no say in the reference.
 */
record SceneRunner(Keys keys, Job job, Bench bench, ResultsFolder folder, Progress progress) {
    private static final String PILOTS = "pilots";
    private static final String REFERENCE_STEPS = "reference-steps";

    record Pilot(Variant variant, int steps, Path file) {
        Image image() {
            return ImageFiles.read(file).color();
        }
    }

    List<Pilot> pilots() {
        List<Variant> variants = keys.subject().variants();
        List<Pilot> pilots = new ArrayList<>();
        try (Progress.Task task = progress.begin("Warm-up and pilot runs")) {
            for (Variant variant : variants) {
                pilots.add(pilot(variant, used -> task.accept((pilots.size() + used) / variants.size())));
            }
        }
        return pilots;
    }

    private Pilot pilot(Variant variant, DoubleConsumer used) {
        String key = keys.pilot(variant);
        Path file = folder.work(PILOTS, key + ".pfm");
        Optional<Integer> kept = folder.recall(PILOTS, key, Integer.class);
        if (kept.isPresent() && Files.exists(file)) {
            return new Pilot(variant, kept.get(), file);
        }
        Bench.Snapshot end =
                bench.time(variant.renderer(), Seed.of(0), used).snapshots().getLast();
        ImageFiles.write(file, Layers.of(end.image()));
        folder.keep(PILOTS, key, end.step());
        return new Pilot(variant, end.step(), file);
    }

    Sized reference(ReferenceCache cache, List<Pilot> pilots) {
        Study.Subject subject = keys.subject();
        Study.ReferenceSize size = keys.study().referenceSize();
        IntFunction<Reference> render = steps -> cache.get(steps, subject.reference(), job, subject.name(), progress);
        if (size.spp().isPresent()) {
            return new Sized(render.apply(Math.ceilDiv(size.spp().getAsInt(), Reference.REPLICATES)), Sizing.FIXED);
        }
        Backend backend = subject.reference().method().backend();
        List<Pilot> alike = pilots.stream()
                .filter(pilot -> pilot.variant().renderer().method().backend() == backend)
                .toList();
        int runSteps = (alike.isEmpty() ? pilots : alike)
                .stream().mapToInt(Pilot::steps).max().orElseThrow();
        int maxSteps = ReferenceGrowth.cap(size, runSteps) / Reference.REPLICATES;
        // The folder's earlier choice comes first, so that its cells outlive another study's extending the cache.
        int firstSteps = folder.recall(REFERENCE_STEPS, keys.reference(), Integer.class)
                .orElseGet(() -> Math.max(cache.completeSteps(maxSteps), ReferenceGrowth.firstGuess(runSteps)));
        Sized sized = ReferenceGrowth.grow(
                render, firstSteps, maxSteps, pilots.stream().map(Pilot::image).toList());
        folder.keep(REFERENCE_STEPS, keys.reference(), sized.reference().steps());
        return sized;
    }

    /** Variants take turns within each seed, starting with a different one each time, so drift favours none. */
    void measure(Backend backend, Reference reference) {
        record Missing(Variant variant, int seed, String key) {}
        List<Variant> order = new ArrayList<>(keys.subject().variants());
        order.removeIf(variant -> variant.renderer().method().backend() != backend);
        List<Missing> missing = new ArrayList<>();
        for (int seed = 1; seed <= keys.study().seeds(); seed++) {
            for (Variant variant : order) {
                missing.add(new Missing(variant, seed, keys.cell(variant, seed, reference.steps())));
            }
            Collections.rotate(order, -1);
        }
        if (missing.isEmpty()) {
            return;
        }
        int all = missing.size();
        missing.removeIf(cell -> folder.hasCell(cell.key()));
        progress.note("  %s: %d of %d runs to do".formatted(Names.of(backend), missing.size(), all));
        Map<String, ToDoubleFunction<Image>> scorers = new LinkedHashMap<>();
        keys.study().metrics().forEach(metric -> scorers.put(metric.name(), metric.against(reference.mean())));
        try (Progress.Task task = progress.begin("Timed runs")) {
            for (int i = 0; i < missing.size(); i++) {
                int done = i;
                Missing cell = missing.get(i);
                Bench.Timing timing = bench.time(
                        cell.variant().renderer(),
                        Seed.of(cell.seed()),
                        used -> task.accept((done + used) / missing.size()));
                folder.keepCell(cell.key(), score(cell.seed(), timing, scorers));
            }
        }
    }

    /** Only after the run, so that the metrics take no cache or core from it. */
    private static Cell score(int seed, Bench.Timing timing, Map<String, ToDoubleFunction<Image>> scorers) {
        List<Cell.Checkpoint> checkpoints = timing.snapshots().parallelStream()
                .map(snapshot -> {
                    Map<String, Double> values = new LinkedHashMap<>();
                    scorers.forEach((name, scorer) -> values.put(name, scorer.applyAsDouble(snapshot.image())));
                    return new Cell.Checkpoint(snapshot.step(), snapshot.seconds(), values);
                })
                .toList();
        return new Cell(seed, checkpoints, timing.cost(), timing.nonFinite());
    }
}
