package org.twinlux.experiments.runner;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.reference.Reference;
import org.twinlux.experiments.results.Provenance.Floor;
import org.twinlux.experiments.sequence.Measure;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Study;

/**
 * A standard's own error, as means over its scored frames.
 *
 * @param floors by score and by measure
 * @param biasSquared null unless its method is merely consistent
 */
record OwnErrors(Map<String, Floor> floors, @Nullable Estimate biasSquared) {
    /** The measures that are squared errors, to which a reference's noise adds. */
    private static final List<Measure> SQUARED = List.of(Measure.FLICKER, Measure.DISOCCLUSION);

    static OwnErrors of(Study study, Standard standard, References references, Scorer scorer) {
        Map<String, List<Floor>> floors = new LinkedHashMap<>();
        List<Estimate> biases = new ArrayList<>();
        Image before = null;
        for (int frame : standard.scored()) {
            Reference reference = references.read(standard.truth(frame));
            Map<String, Floor> own = new LinkedHashMap<>();
            study.scores(standard.layer()).forEach(score -> own.put(score.name(), reference.floor(score.metric())));
            reference.biasSquared(study.pictureMetric()).ifPresent(biases::add);
            if (standard.frames() != null) {
                Image standIn = reference.standIn();
                Map<String, Double> values =
                        Objects.requireNonNull(scorer.measures(standard, frame)).of(standIn, before);
                SQUARED.stream()
                        .map(Names::of)
                        .forEach(name -> Optional.ofNullable(values.get(name))
                                .ifPresent(noise -> own.put(name, new Floor(noise, noise, 2 * noise))));
                before = standIn;
            }
            own.forEach((name, floor) ->
                    floors.computeIfAbsent(name, _ -> new ArrayList<>()).add(floor));
        }
        Map<String, Floor> means = new LinkedHashMap<>();
        floors.forEach((name, all) ->
                means.put(name, new Floor(mean(all, Floor::noise), mean(all, Floor::total), mean(all, Floor::limit))));
        return new OwnErrors(
                means,
                biases.isEmpty()
                        ? null
                        : new Estimate(
                                mean(biases, Estimate::value),
                                mean(biases, Estimate::low),
                                mean(biases, Estimate::high)));
    }

    private static <T> double mean(List<T> items, ToDoubleFunction<T> part) {
        return items.stream().mapToDouble(part).average().orElseThrow();
    }
}
