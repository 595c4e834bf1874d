package org.twinlux.experiments.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.analysis.Standing;
import org.twinlux.experiments.metric.Quantity;
import org.twinlux.experiments.render.NonFiniteSamples;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.ReferenceRun;
import org.twinlux.experiments.stats.Estimate;
import org.twinlux.experiments.text.Numbers;

/** What a reader must know before trusting the numbers of one scene's parts. */
record Cautions(List<Part> parts, String squaredMetric) {
    /** Errors are means over many pixels, so seeds differ this much only if a few samples decide them. */
    private static final int ERRATIC_SPREAD = 5;

    static List<String> ofStudy(Provenance about) {
        List<String> warnings = new ArrayList<>(about.warnings());
        if (about.seeds() < 2) {
            warnings.add("One seed gives no intervals, so no difference is tested. Set 'seeds' to 4 or more.");
        }
        return warnings;
    }

    /** A description of each. */
    List<String> references() {
        List<List<Standing>> users = List.copyOf(Analysis.grouped(standings(), Cautions::reference));
        return users.stream().map(own -> describe(own, users.size() > 1)).toList();
    }

    List<String> warnings() {
        List<String> warnings = new ArrayList<>(parts.getFirst().scene().repairs());
        standings().stream()
                .map(Cautions::reference)
                .filter(reference -> reference.sizing() == Provenance.Sizing.CAPPED)
                .map(reference ->
                        "The reference hit its cap of " + reference.setup().steps(reference.spp())
                                + " before its own error fell to a tenth of the best variant's."
                                + " Set 'max-spp' or 'backend: gpu' under 'reference' to go further.")
                .distinct()
                .forEach(warnings::add);
        warn(
                warnings,
                "These end with less error than the reference has, and are compared only above that",
                Standing::atFloor);
        warn(
                warnings,
                "These see the scene otherwise than their baseline does, so each is measured against a reference of its own",
                own -> own.entry().run().reference() != own.baseline().run().reference());
        warn(
                warnings,
                "The reference has another max-depth, so the error of these includes the bias of another depth",
                own -> hasOtherDepth(own.entry()));
        warn(
                warnings,
                "A change in the machine's speed may pass for a difference, until the study is run into a new folder."
                        + " These were timed in another sitting than their baseline",
                own -> parts.getFirst().scene().drifts().isEmpty()
                        && !own.entry().wasTimedWith(own.baseline()));
        warn(
                warnings,
                "Rare, bright samples can make the intervals and the reference's noise look too small; trimmed metrics,"
                        + " flip and smape resist them. The final error of these differs over " + ERRATIC_SPREAD
                        + " times between seeds",
                own -> own.curve().spread() > ERRATIC_SPREAD);
        standings().forEach(own -> warnOfNonFinite(warnings, own.entry()));
        return warnings;
    }

    private List<Standing> standings() {
        return parts.stream().flatMap(part -> part.standings().stream()).toList();
    }

    /** The metric of a method's own layer is named after that layer, which has its own reference. */
    private static ReferenceRun reference(Standing standing) {
        ReferenceRun picture = standing.entry().reference();
        return picture.layers().getOrDefault(standing.quantity().name().replaceFirst("/.*", ""), picture);
    }

    private String describe(List<Standing> users, boolean oneOfSeveral) {
        Standing best = users.stream()
                .reduce((a, b) -> b.quantity().equals(a.quantity()) && b.error() < a.error() ? b : a)
                .orElseThrow();
        ReferenceRun reference = reference(best);
        Quantity metric = best.quantity();
        Estimate bias = reference.biasSquared();
        String text = "The reference%s is %s of %s in %d replicates%s, on the %s."
                .formatted(
                        oneOfSeveral ? " of " + names(users) : "",
                        reference.setup().steps(reference.spp()),
                        reference.setup().method(),
                        reference.replicates(),
                        best.entry().run().moving() ? " for each scored frame" : "",
                        reference.setup().backend());
        text += best.entry()
                .floor(metric)
                .map(floor -> " Its own %s a %s of %s%s."
                        .formatted(
                                bias == null ? "noise is" : "noise and bias are",
                                metric.name(),
                                Numbers.brief(floor.total()),
                                metric.isError() && best.error() > 0
                                        ? ", " + Words.percent(floor.total() / best.error()) + " of the lowest error"
                                        : ""))
                .orElse("");
        return bias == null
                ? text
                : text + " Its remaining bias, squared, is estimated as a " + squaredMetric + " " + Words.nearZero(bias)
                        + ".";
    }

    private void warn(List<String> warnings, String warning, Predicate<Standing> affected) {
        List<Standing> struck = standings().stream().filter(affected).toList();
        if (!struck.isEmpty()) {
            warnings.add(warning + ": " + names(struck) + ".");
        }
    }

    private static String names(List<Standing> standings) {
        return Sentence.list(standings, own -> Sentence.name(name(own.entry()))).toString();
    }

    private static String name(Entry entry) {
        return Provenance.fullName(entry.run().group(), entry.label());
    }

    private static boolean hasOtherDepth(Entry entry) {
        String depth = entry.reference().setup().settings().get(Parameters.MAX_DEPTH);
        return !Objects.equals(entry.run().setup().settings().getOrDefault(Parameters.MAX_DEPTH, depth), depth);
    }

    private static void warnOfNonFinite(List<String> warnings, Entry entry) {
        List<Cell> struck = entry.cells().stream()
                .filter(cell -> cell.nonFinite().count() > 0)
                .toList();
        if (!struck.isEmpty()) {
            warnings.add("%s had samples that count as black in %d of its runs. With seed %d, %s."
                    .formatted(
                            name(entry),
                            struck.size(),
                            struck.getFirst().seed(),
                            NonFiniteSamples.describe(struck.getFirst().nonFinite())));
        }
    }
}
