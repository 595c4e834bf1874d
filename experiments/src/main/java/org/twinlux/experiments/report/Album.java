package org.twinlux.experiments.report;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.twinlux.core.InputException;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.results.Provenance.Picture;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.ResultsFolder;

/** A study's pictures, each read once and compared with its reference. */
final class Album {
    /** So many pixels make a page of up to about 70 MB, which a browser still opens at once. */
    private static final long MOST_PIXELS = 16_000_000;

    /** A reference is judged by itself. */
    private record Key(String file, String reference) {}

    private final ResultsFolder folder;
    private final Shot.Recipe recipe;
    private final Map<Key, Shot> shots = new ConcurrentHashMap<>();

    Album(Analysis analysis, ResultsFolder folder) {
        this.folder = folder;
        Map<Key, Integer> ids = new LinkedHashMap<>();
        Map<Key, Part> owners = new LinkedHashMap<>();
        for (Part part : analysis.parts()) {
            for (Entry entry : part.entries()) {
                for (Picture picture : entry.run().pictures()) {
                    for (Picture shown : List.of(counterpart(entry.reference(), picture), picture)) {
                        ids.putIfAbsent(key(entry.reference(), shown), ids.size());
                        owners.put(key(entry.reference(), shown), part);
                    }
                }
            }
        }
        long pixels = owners.values().stream()
                .mapToLong(part -> (long) part.scene().width() * part.scene().height())
                .sum();
        Metric metric = analysis.parts().stream()
                .flatMap(part -> part.metrics().stream())
                .filter(Metric.class::isInstance)
                .map(Metric.class::cast)
                .findFirst()
                .orElse(null);
        recipe = new Shot.Recipe(
                Math.max(1, (int) Math.ceil(Math.sqrt((double) pixels / MOST_PIXELS))),
                metric,
                analysis.about().metrics().containsKey(Metrics.FLIP.name()));
        Analysis.grouped(List.copyOf(ids.entrySet()), id -> id.getKey().reference()).parallelStream()
                .forEach(alike -> shoot(
                        alike,
                        Objects.requireNonNull(owners.get(alike.getFirst().getKey()))));
    }

    Shot.Recipe recipe() {
        return recipe;
    }

    List<Shot> shots() {
        return shots.values().stream().sorted(Comparator.comparingInt(Shot::id)).toList();
    }

    /** Of one of the reference's own pictures, or of one that it judges. */
    Shot shot(ReferenceRun reference, Picture picture) {
        return Objects.requireNonNull(shots.get(key(reference, picture)));
    }

    Image read(Part part, String file) {
        Image image = ImageFiles.read(folder.file(file)).color();
        InputException.require(
                image.width() == part.scene().width()
                        && image.height() == part.scene().height(),
                "%s is not the size that the study rendered; remove it and run the study again",
                folder.file(file));
        return image;
    }

    /** The reference's picture of the same frame, or its only one. */
    static Picture counterpart(ReferenceRun reference, Picture picture) {
        return reference.pictures().stream()
                .filter(own -> own.step() == picture.step())
                .findFirst()
                .orElse(reference.pictures().getLast());
    }

    private void shoot(List<Map.Entry<Key, Integer>> alike, Part part) {
        Image reference = read(part, alike.getFirst().getKey().reference());
        alike.parallelStream().forEach(id -> {
            Key key = id.getKey();
            shots.put(
                    key,
                    key.file().equals(key.reference())
                            ? recipe.ofReference(id.getValue(), reference)
                            : recipe.of(id.getValue(), read(part, key.file()), reference));
        });
    }

    private static Key key(ReferenceRun reference, Picture picture) {
        return new Key(picture.file(), counterpart(reference, picture).file());
    }
}
