package org.twinlux.experiments.study;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleConsumer;
import java.util.function.IntFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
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
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.results.Provenance.Sweep;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.stats.Scatter;
import org.twinlux.experiments.study.ReferenceGrowth.Sized;
import org.twinlux.experiments.study.Study.Variant;

/**
 * Renders what one scene of a study still lacks. A pilot run of each variant, with seed 0, shows how good the reference
 * has to be and gives the report its pictures. The measured runs, with seeds from 1, then have no say in the reference.
 */
record SceneRunner(Keys keys, Job job, Bench bench, ResultsFolder folder, Progress progress) {
    private static final String PILOTS = "pilots";
    private static final String FINALS = "finals";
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
        Bench.Snapshot end = bench.time(variant, Seed.of(0), used).snapshots().getLast();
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
        // Groups may share a variant, and so its runs.
        Set<String> seen = new HashSet<>();
        Set<String> swept = series().stream()
                .flatMap(series -> series.variants().values().stream())
                .flatMap(variant -> keys.cells(variant, reference.steps()).stream())
                .collect(Collectors.toSet());
        missing.removeIf(cell -> !seen.add(cell.key()) || isDone(cell.key(), swept.contains(cell.key())));
        progress.note("  %s: %d of %d runs to do".formatted(Names.of(backend), missing.size(), all));
        Map<String, ToDoubleFunction<Image>> scorers = new LinkedHashMap<>();
        keys.study().metrics().forEach(metric -> scorers.put(metric.name(), metric.against(reference.mean())));
        try (Progress.Task task = progress.begin("Timed runs")) {
            for (int i = 0; i < missing.size(); i++) {
                int done = i;
                Missing cell = missing.get(i);
                Bench.Timing timing = bench.time(
                        cell.variant(), Seed.of(cell.seed()), used -> task.accept((done + used) / missing.size()));
                folder.keepCell(cell.key(), score(cell.seed(), timing, scorers));
                if (swept.contains(cell.key())) {
                    ImageFiles.write(
                            finalImage(cell.key()),
                            Layers.of(timing.snapshots().getLast().image()));
                }
            }
        }
    }

    /** Bias and variance along each series, once its runs are measured. */
    List<Sweep> sweeps(Reference reference) {
        List<Sweep> sweeps = new ArrayList<>();
        for (Series series : series()) {
            List<Split> splits = new ArrayList<>();
            series.variants().forEach((value, variant) -> splits.add(split(variant, value, reference)));
            sweeps.add(new Sweep(series.parameter(), splits));
        }
        return sweeps;
    }

    private List<Series> series() {
        return keys.study().seeds() < Scatter.FEWEST_IMAGES
                ? List.of()
                : Series.among(keys.subject().variants());
    }

    private Split split(Variant variant, double value, Reference reference) {
        List<Image> finals = keys.cells(variant, reference.steps()).stream()
                .map(key -> ImageFiles.read(finalImage(key)).color())
                .toList();
        double[] weights = reference.weights(keys.study().metrics().getFirst(), finals);
        Scatter seeds = new Scatter(finals, reference.mean(), weights);
        Scatter replicates = new Scatter(reference.replicates(), Reference.mean(finals), weights);
        return new Split(
                keys.subject().variants().indexOf(variant), value, seeds.biasSquared(replicates), seeds.variance());
    }

    private boolean isDone(String cell, boolean needsImage) {
        return folder.hasCell(cell) && (!needsImage || Files.exists(finalImage(cell)));
    }

    private Path finalImage(String cell) {
        return folder.work(FINALS, cell + ".pfm");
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
