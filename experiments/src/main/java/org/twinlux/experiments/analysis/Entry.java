package org.twinlux.experiments.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import org.twinlux.core.method.Cost;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.Provenance.Split;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.Estimate;

/**
 * One variant on one backend, with its runs.
 *
 * @param index its place in its part
 * @param style the same for twins, and otherwise different within the part
 * @param secondBackend whether the part begins with another backend
 * @param label its name, with its backend if the part has two
 */
public record Entry(
        int index,
        int style,
        boolean secondBackend,
        String label,
        VariantRun run,
        ReferenceRun reference,
        List<Cell> cells) {
    /** Unique in its study and backend. */
    public String fullName() {
        return Provenance.fullName(run.group(), run.name());
    }

    /** Whether some process ran both, so that they took turns. */
    public boolean wasTimedWith(Entry other) {
        Set<String> sittings = cells.stream().map(Cell::sitting).collect(Collectors.toSet());
        return other.cells.stream().map(Cell::sitting).anyMatch(sittings::contains);
    }

    /** Whether every seed has a value. */
    public boolean has(Quantity quantity) {
        return cells.stream().noneMatch(cell -> samples(cell, quantity).isEmpty());
    }

    /** Whether the quantity describes a whole run, not one of its checkpoints. */
    public boolean isTotal(Quantity quantity) {
        return cells.getFirst().totals().containsKey(quantity.name());
    }

    /** A measure of a whole run is one point, at its end. */
    public Curve curve(Quantity quantity) {
        return new Curve(
                quantity, cells.stream().map(cell -> samples(cell, quantity)).toList());
    }

    public Optional<Provenance.Floor> floor(Quantity quantity) {
        return Optional.ofNullable(reference.floors().get(quantity.name()));
    }

    /** The error under which the reference is too noisy to judge by. */
    public double lowestTrusted(Quantity quantity) {
        return floor(quantity).map(floor -> quantity.asError(floor.limit())).orElse(0.0);
    }

    /** Bias squared and variance at the end of the budget. */
    public Optional<Split> finalSplit() {
        return run.splits().isEmpty()
                ? Optional.empty()
                : Optional.of(run.splits().getLast());
    }

    public double finalSteps() {
        return meanAtEnd(Cell.Checkpoint::step);
    }

    public double finalSeconds() {
        return meanAtEnd(Cell.Checkpoint::seconds);
    }

    /** The seconds of one step, for each seed. */
    public double[] paces() {
        return cells.stream()
                .map(Cell::end)
                .mapToDouble(end -> end.seconds() / end.step())
                .toArray();
    }

    public Estimate pace() {
        return Estimate.ofPositiveMean(paces());
    }

    /** By pass. */
    public Map<String, Double> secondsPerStep() {
        return perStep(Cost::secondsByPass);
    }

    /** By class. */
    public Map<String, Double> raysPerStep() {
        return perStep(Cost::raysByClass);
    }

    /** The method, and then its parameters. */
    public Map<String, String> settings() {
        Map<String, String> settings = new LinkedHashMap<>();
        settings.put("method", run.setup().method());
        settings.putAll(run.setup().settings());
        return settings;
    }

    private double meanAtEnd(ToDoubleFunction<Cell.Checkpoint> field) {
        return cells.stream().map(Cell::end).mapToDouble(field).average().orElseThrow();
    }

    private Map<String, Double> perStep(Function<Cost, Map<String, ? extends Number>> amounts) {
        Map<String, Double> means = new LinkedHashMap<>();
        for (Cell cell : cells) {
            int steps = cell.end().step();
            amounts.apply(cell.cost())
                    .forEach((key, amount) -> means.merge(key, amount.doubleValue() / steps, Double::sum));
        }
        means.replaceAll((_, sum) -> sum / cells.size());
        return means;
    }

    private static List<Curve.Sample> samples(Cell cell, Quantity quantity) {
        Double total = cell.totals().get(quantity.name());
        if (total != null) {
            Cell.Checkpoint end = cell.end();
            return List.of(new Curve.Sample(end.step(), end.seconds(), total));
        }
        return cell.checkpoints().stream()
                .flatMap(at -> Optional.ofNullable(at.values().get(quantity.name())).stream()
                        .map(value -> new Curve.Sample(at.step(), at.seconds(), value)))
                .toList();
    }
}
