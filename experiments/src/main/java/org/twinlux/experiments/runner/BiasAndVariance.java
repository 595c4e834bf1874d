package org.twinlux.experiments.runner;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.reference.Reference;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.stats.Scatter;
import org.twinlux.experiments.study.Standard;

/** Splits the error of a variant's still image by how its seeds' images scatter. */
record BiasAndVariance(Shelf shelf, Reference reference, Metric findings) {
    /** At the checkpoints that every seed passed and kept, then at the end of the budget. */
    List<Split> of(List<Trial> runs) {
        List<Cell> cells = runs.stream().map(trial -> shelf.cell(trial.key())).toList();
        List<int[]> places = new ArrayList<>();
        for (Cell.Checkpoint at : cells.getFirst().checkpoints()) {
            if (runs.getFirst().keeps(at.step(), false) && cells.stream().allMatch(cell -> passed(cell, at.step()))) {
                places.add(cells.stream().mapToInt(_ -> at.step()).toArray());
            }
        }
        places.add(cells.stream().mapToInt(cell -> cell.end().step()).toArray());
        return places.parallelStream().map(steps -> split(runs, steps)).toList();
    }

    private static boolean passed(Cell cell, int step) {
        return step < cell.end().step() && cell.checkpoints().stream().anyMatch(at -> at.step() == step);
    }

    private Split split(List<Trial> runs, int[] steps) {
        List<Image> images = IntStream.range(0, steps.length)
                .parallel()
                .mapToObj(i -> shelf.image(runs.get(i).key(), steps[i], Standard.PICTURE))
                .toList();
        double[] weights = reference.weights(findings, images);
        Scatter seeds = new Scatter(images, reference.mean(), weights);
        Scatter replicates = new Scatter(reference.replicates(), Reference.mean(images), weights);
        return new Split(Arrays.stream(steps).average().orElseThrow(), seeds.biasSquared(replicates), seeds.variance());
    }
}
