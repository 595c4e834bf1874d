package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.results.Provenance.Sizing;
import org.twinlux.experiments.results.Provenance.VariantRun;
import org.twinlux.experiments.stats.Bound;
import org.twinlux.experiments.stats.Curve;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.stats.Speedup;
import org.twinlux.experiments.text.Numbers;

/** The findings in words, alike on the terminal and on the page. */
final class Wording {
    /** Errors are means over many pixels, so seeds differ this much only if a few samples decide them. */
    private static final int ERRATIC_SPREAD = 5;

    private Wording() {}

    /** A row of the findings table. */
    record Line(
            String variant,
            String backend,
            String error,
            String errorInterval,
            String steps,
            String time,
            String errorRatio,
            String errorRatioInterval,
            String speedup,
            String speedupInterval,
            String verdict) {}

    static Line line(Findings.Row row) {
        Curve.Point end = row.curve().end();
        Findings.Comparison with = row.comparison();
        return new Line(
                row.variant().name(),
                row.variant().setup().backend(),
                Numbers.brief(end.value().value()),
                row.atFloor() ? "at the reference's error" : interval(end.value()),
                row.variant().setup().steps(end.steps()),
                Numbers.duration(end.seconds()),
                with == null
                        ? ""
                        : factor(with.errorRatio().kind(), with.errorRatio().factor()),
                with == null ? "" : interval(with.errorRatio().factor()),
                with == null ? "" : factor(with.speedup().kind(), with.speedup().factor()),
                with == null ? "" : interval(with.speedup().factor()),
                verdict(row));
    }

    static String verdict(Findings.Row row) {
        Findings.Comparison with = row.comparison();
        if (with == null) {
            return "baseline";
        }
        Speedup speedup = with.speedup();
        if (speedup.isFaster() || speedup.isSlower()) {
            return speedup.isFaster() ? "faster" : "slower";
        }
        boolean tested = speedup.kind() == Bound.MEASURED && speedup.factor().hasInterval();
        return tested ? "no significant difference" : "undecided";
    }

    static String reference(Findings findings) {
        ReferenceRun reference = findings.scene().references().getFirst();
        Metric metric = findings.metrics().getFirst();
        double floor = findings.floor(metric).total();
        double best = findings.rows().stream()
                .mapToDouble(row -> row.curve().finalError())
                .min()
                .orElseThrow();
        String share = metric.isError() && best > 0
                ? ", " + Numbers.significant(100 * floor / best, 2) + "% of the lowest final error"
                : "";
        Estimate bias = reference.biasSquared();
        return "The reference is %s of %s in %d replicates, on the %s. Its own %s a %s of %s%s.%s"
                .formatted(
                        reference.setup().steps(reference.spp()),
                        reference.setup().method(),
                        reference.replicates(),
                        reference.setup().backend(),
                        bias == null ? "noise is" : "noise and bias are",
                        metric.name(),
                        Numbers.brief(floor),
                        share,
                        bias == null
                                ? ""
                                : " Its remaining bias, squared, is estimated as a "
                                        + findings.squaredMetric().name() + " " + nearZero(bias) + ".");
    }

    /** For an estimate of something that cannot be negative. */
    static String nearZero(Estimate estimate) {
        if (estimate.low() > 0) {
            return "of " + Numbers.brief(estimate.value()) + " (" + interval(estimate) + ")";
        }
        return "that cannot be told from zero"
                + (estimate.high() > 0 ? ", under " + Numbers.brief(estimate.high()) : "");
    }

    /** What a reader must know before trusting the numbers. */
    static List<String> warnings(Findings findings) {
        List<String> warnings = new ArrayList<>(findings.scene().repairs());
        ReferenceRun reference = findings.scene().references().getFirst();
        if (reference.sizing() == Sizing.CAPPED) {
            warnings.add("The reference hit its cap of " + reference.setup().steps(reference.spp())
                    + " before its own error fell to a tenth of"
                    + " the best variant's. Set 'max-spp' or 'backend: gpu' under 'reference' to go further.");
        }
        String depth = reference.setup().settings().get(Parameters.MAX_DEPTH);
        List<Findings.Row> rows = findings.rows();
        BiConsumer<String, Predicate<Findings.Row>> warnOf = (warning, affected) -> {
            List<String> labels = rows.stream()
                    .filter(affected)
                    .map(row -> findings.label(row.variant()))
                    .toList();
            if (!labels.isEmpty()) {
                warnings.add(warning + ": " + String.join(", ", labels) + ".");
            }
        };
        warnOf.accept(
                "These end with less error than the reference has, and are compared only above that",
                Findings.Row::atFloor);
        warnOf.accept(
                "The reference has max-depth " + depth + ", so the error of these includes the bias of another depth",
                row -> !Objects.equals(
                        row.variant().setup().settings().getOrDefault(Parameters.MAX_DEPTH, depth), depth));
        warnOf.accept(
                "Rare, bright samples can make the intervals and the reference's noise look too small; relmse-trimmed, flip and smape"
                        + " resist them. The final error of these differs over " + ERRATIC_SPREAD
                        + " times between seeds",
                row -> row.curve().spread() > ERRATIC_SPREAD);
        rows.forEach(row -> warnings.addAll(nonFinite(findings, row.variant())));
        return warnings;
    }

    private static List<String> nonFinite(Findings findings, VariantRun variant) {
        List<Cell> struck = findings.cells(variant).stream()
                .filter(cell -> cell.nonFinite().count() > 0)
                .toList();
        if (struck.isEmpty()) {
            return List.of();
        }
        return List.of("%s had samples that count as black in %d of its runs. With seed %d, %s."
                .formatted(
                        findings.label(variant),
                        struck.size(),
                        struck.getFirst().seed(),
                        NonFiniteSamples.describe(struck.getFirst().nonFinite())));
    }

    private static String factor(Bound kind, Estimate estimate) {
        String factor = Numbers.brief(estimate.value()) + "x";
        return switch (kind) {
            case MEASURED -> factor;
            case AT_LEAST -> "over " + factor;
            case AT_MOST -> "under " + factor;
            case UNRESOLVED -> "";
        };
    }

    private static String interval(Estimate estimate) {
        return estimate.hasInterval() ? Numbers.brief(estimate.low()) + " to " + Numbers.brief(estimate.high()) : "";
    }
}
