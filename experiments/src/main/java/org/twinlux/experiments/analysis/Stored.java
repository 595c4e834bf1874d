package org.twinlux.experiments.analysis;

import java.util.List;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.results.Cell;

/** A quantity that is known only from a results folder. Unless it is an error it has a sign, and 0 is best. */
record Stored(String name, String formula, boolean isError) implements Quantity {
    /** The metric of a layer, or of a plug-in that is not loaded, is read as an error if its floors rise with noise. */
    static Quantity metric(String name, String formula, List<Entry> entries) {
        return Metrics.find(name).map(Quantity.class::cast).orElseGet(() -> {
            Stored metric = new Stored(name, formula, true);
            InputException.require(
                    entries.stream()
                            .flatMap(entry -> entry.floor(metric).stream())
                            .noneMatch(floor -> floor.limit() < floor.total()),
                    "the metric '%s' comes from a plug-in that is not loaded; make the report with 'twinlux run'",
                    name);
            return metric;
        });
    }

    static Quantity measure(String name, String formula, List<Entry> entries) {
        boolean signed = entries.stream()
                .flatMap(entry -> entry.cells().stream())
                .flatMap(cell -> Stream.concat(
                        Stream.of(cell.totals()), cell.checkpoints().stream().map(Cell.Checkpoint::values)))
                .anyMatch(values -> values.getOrDefault(name, 0.0) < 0);
        return new Stored(name, formula, !signed);
    }

    @Override
    public double asError(double value) {
        return Math.abs(value);
    }

    @Override
    public String errorName() {
        return isError ? name : "|" + name + "|";
    }
}
