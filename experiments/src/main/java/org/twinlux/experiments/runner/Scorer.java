package org.twinlux.experiments.runner;

import java.lang.ref.SoftReference;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.sequence.FrameMeasures;
import org.twinlux.experiments.sequence.Measure;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Standard.Truth;
import org.twinlux.experiments.study.Study;
import org.twinlux.experiments.study.Study.Variant;

/** Scores snapshots against their references. What is prepared for a frame is kept for as long as memory allows. */
final class Scorer {
    private final Study study;
    private final References references;
    private final MotionMaps motion;
    private final Map<Truth, SoftReference<Judge>> judges = new HashMap<>();

    /** Of one layer in one frame. It may be called from several threads. */
    private record Judge(
            Standard standard,
            Map<String, ToDoubleFunction<Image>> metrics,
            @Nullable FrameMeasures measures) {
        void score(Snapshot snapshot, Map<String, Double> values) {
            Image image = snapshot.image(standard);
            metrics.forEach((name, metric) -> values.put(name, metric.applyAsDouble(image)));
            if (measures != null) {
                values.putAll(measures.of(image, snapshot.before()));
            }
        }
    }

    Scorer(Study study, References references, MotionMaps motion) {
        this.study = study;
        this.references = references;
        this.motion = motion;
    }

    /** Begins to score a snapshot on another thread. A pilot comes before the references, and has no values. */
    ForkJoinTask<Cell.Checkpoint> begin(Trial trial, Snapshot snapshot) {
        List<Standard> standards = trial.isPilot() ? List.of() : trial.variant().standards();
        List<Judge> panel = standards.stream()
                .map(standard -> judge(standard, standard.frames() == null ? 0 : snapshot.step() - 1))
                .toList();
        return ForkJoinPool.commonPool().submit(() -> {
            Map<String, Double> values = new LinkedHashMap<>();
            panel.forEach(judge -> judge.score(snapshot, values));
            return new Cell.Checkpoint(snapshot.step(), snapshot.seconds(), values);
        });
    }

    /** The measures of a whole moving image. */
    static Map<String, Double> totals(Variant variant, List<Cell.Checkpoint> checkpoints) {
        SortedMap<Integer, Double> residuals = new TreeMap<>();
        for (Cell.Checkpoint at : checkpoints) {
            Optional.ofNullable(at.values().get(Names.of(Measure.LIGHT_RESIDUAL)))
                    .ifPresent(residual -> residuals.put(at.step() - 1, residual));
        }
        OptionalDouble mean = Optional.ofNullable(variant.frames()).stream()
                .flatMap(frames -> frames.changes().keySet().stream())
                .flatMapToDouble(change -> change.framesToFollow(residuals).stream())
                .average();
        return mean.isEmpty() ? Map.of() : Map.of(Names.of(Measure.FRAMES_TO_FOLLOW), mean.getAsDouble());
    }

    /** Null for a still image. */
    @Nullable
    FrameMeasures measures(Standard standard, int frame) {
        return judge(standard, frame).measures();
    }

    void clear() {
        judges.clear();
    }

    private Judge judge(Standard standard, int frame) {
        Truth truth = standard.truth(frame);
        Judge judge =
                Optional.ofNullable(judges.get(truth)).map(SoftReference::get).orElseGet(() -> prepare(truth));
        judges.put(truth, new SoftReference<>(judge));
        return judge;
    }

    private Judge prepare(Truth truth) {
        Standard standard = truth.standard();
        Image reference = references.mean(truth);
        Map<String, ToDoubleFunction<Image>> metrics = new LinkedHashMap<>();
        study.scores(standard.layer())
                .forEach(score -> metrics.put(score.name(), score.metric().against(reference)));
        Frames frames = standard.frames();
        if (frames == null) {
            return new Judge(standard, metrics, null);
        }
        int frame = truth.frame();
        return new Judge(
                standard,
                metrics,
                new FrameMeasures(
                        frame,
                        reference,
                        motion.of(standard.shot(), frames, frame),
                        frames.endsPair(frame) ? references.mean(standard.truth(frame - 1)) : null,
                        standard.oldLighting(frame).map(references::mean).orElse(null)));
    }
}
