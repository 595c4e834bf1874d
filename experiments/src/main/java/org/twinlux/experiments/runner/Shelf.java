package org.twinlux.experiments.runner;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.twinlux.core.image.Image;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Hashes;
import org.twinlux.experiments.results.ResultsFolder;
import org.twinlux.experiments.study.Standard;

/** The finished runs in a results folder, and their images, by key. */
final class Shelf {
    private final ResultsFolder folder;
    private final Map<String, Cell> known = new HashMap<>();

    Shelf(ResultsFolder folder) {
        this.folder = folder;
    }

    boolean has(Trial trial) {
        if (!known.containsKey(trial.key()) && !folder.hasCell(trial.key())) {
            return false;
        }
        Cell cell = cell(trial.key());
        return cell.checkpoints().stream()
                .map(Cell.Checkpoint::step)
                .filter(step -> trial.keeps(step, step == cell.end().step()))
                .allMatch(step -> trial.keptLayers().stream()
                        .allMatch(standard -> Files.exists(file(trial.key(), step, standard.layer()))));
    }

    Cell cell(String key) {
        return known.computeIfAbsent(key, folder::cell);
    }

    void keep(Trial trial, Cell cell) {
        folder.keepCell(trial.key(), cell);
        known.put(trial.key(), cell);
    }

    Image image(String key, int step, String layer) {
        return ImageFiles.read(file(key, step, layer)).color();
    }

    void keepImages(Trial trial, Snapshot snapshot) {
        if (trial.keeps(snapshot.step(), snapshot.last())) {
            for (Standard standard : trial.keptLayers()) {
                ImageFiles.write(
                        file(trial.key(), snapshot.step(), standard.layer()), Layers.of(snapshot.image(standard)));
            }
        }
    }

    private Path file(String key, int step, String layer) {
        return folder.work("images", key + "-" + step + (layer.isEmpty() ? "" : "-" + Hashes.of(layer)) + ".pfm");
    }
}
