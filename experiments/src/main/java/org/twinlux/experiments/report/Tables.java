package org.twinlux.experiments.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.Names;
import org.twinlux.core.image.Image;
import org.twinlux.experiments.analysis.Analysis;
import org.twinlux.experiments.analysis.Contest;
import org.twinlux.experiments.analysis.Entry;
import org.twinlux.experiments.analysis.Grid;
import org.twinlux.experiments.analysis.Part;
import org.twinlux.experiments.analysis.Ranking;
import org.twinlux.experiments.analysis.Standing;
import org.twinlux.experiments.results.Cell;
import org.twinlux.experiments.results.Provenance;
import org.twinlux.experiments.results.Provenance.Picture;
import org.twinlux.experiments.stats.Curve;

/** The CSV files of a results folder. All are written, with their headings, even if they have no rows. */
final class Tables {
    private enum Kind {
        RESULTS(Csv.ENTRY + "seed,step,seconds,metric,value"),
        SUMMARY(Csv.ENTRY
                + "group,moving,metric,is_error,seeds,steps,seconds,value,low,high,floor,at_floor,verdict,baseline,"
                + String.join(
                        ",",
                        Csv.gain("speedup", "error"),
                        Csv.gain("error_ratio", "seconds"),
                        Csv.gain("step_ratio", "steps"))
                + ",slope,slope_low,slope_high"),
        CURVES(Csv.ENTRY + "metric,steps,seconds,value,low,high"),
        TIME_TO_ERROR(Csv.ENTRY + "metric,error,seconds,low,high,first_step"),
        CROSSINGS(Csv.ENTRY + "metric,overtaken_by,seconds,low,high"),
        BIAS_VARIANCE(Csv.ENTRY + "metric,steps,part,value,low,high"),
        EFFECTS("scene,group,backend,device,response,choice,in_place_of,factor,low,high,significant,share"),
        PASSES(Csv.ENTRY + "pass,seconds_per_step"),
        RAYS(Csv.ENTRY + "class,rays_per_step"),
        PARITY(Csv.ENTRY + "against,tile_x,tile_y,luminance,other_luminance,difference"),
        SETTINGS(Csv.ENTRY + "parameter,value");

        private final String columns;

        Kind(String columns) {
            this.columns = columns;
        }

        String file() {
            return Names.of(this) + ".csv";
        }
    }

    static final List<String> FILES =
            List.of(Kind.values()).stream().map(Kind::file).toList();

    private final Map<Kind, Csv> tables = new LinkedHashMap<>();

    private Tables() {}

    /** By file name. */
    static Map<String, String> of(Analysis analysis, Album album) {
        Tables all = new Tables();
        for (Part part : analysis.parts()) {
            for (Entry entry : part.entries()) {
                all.addRuns(part, entry);
                all.addFacts(part, entry, analysis.squaredMetric());
                all.addParity(part, entry, album);
            }
            for (int i = 0; i < part.quantities().size(); i++) {
                for (Contest contest : part.contests()) {
                    all.addRanking(part, contest.rankings().get(i));
                }
            }
            part.contests().forEach(contest -> all.addContest(part, contest));
        }
        Map<String, String> files = new LinkedHashMap<>();
        for (Kind kind : Kind.values()) {
            files.put(kind.file(), all.table(kind).toString());
        }
        return files;
    }

    private Csv table(Kind kind) {
        return tables.computeIfAbsent(kind, _ -> new Csv(kind.columns));
    }

    private void addRuns(Part part, Entry entry) {
        for (Cell cell : entry.cells()) {
            cell.checkpoints().forEach(at -> addValues(part, entry, cell, at, at.values()));
            addValues(part, entry, cell, cell.end(), cell.totals());
        }
    }

    private void addValues(Part part, Entry entry, Cell cell, Cell.Checkpoint at, Map<String, Double> values) {
        values.forEach((name, value) ->
                table(Kind.RESULTS).add(part, entry, cell.seed(), at.step(), at.seconds(), name, value));
    }

    private void addFacts(Part part, Entry entry, String squaredMetric) {
        entry.secondsPerStep().forEach((pass, seconds) -> table(Kind.PASSES).add(part, entry, pass, seconds));
        entry.raysPerStep().forEach((kind, rays) -> table(Kind.RAYS).add(part, entry, kind, rays));
        entry.settings().forEach((name, value) -> table(Kind.SETTINGS).add(part, entry, name, value));
        for (Provenance.Split split : entry.run().splits()) {
            table(Kind.BIAS_VARIANCE)
                    .add(part, entry, squaredMetric, split.step(), "bias-squared", split.biasSquared());
            table(Kind.BIAS_VARIANCE).add(part, entry, squaredMetric, split.step(), "variance", split.variance());
        }
    }

    /** The last picture against that of an earlier twin, or else against the reference. */
    private void addParity(Part part, Entry entry, Album album) {
        Picture picture = entry.run().pictures().getLast();
        Optional<Entry> twin = part.entries().stream()
                .filter(other -> other.style() == entry.style() && other.index() < entry.index())
                .findFirst();
        Image own = album.shot(entry.reference(), picture).tiles();
        Image other = twin.map(first ->
                        album.shot(first.reference(), first.run().pictures().getLast()))
                .orElseGet(() -> album.shot(entry.reference(), Album.counterpart(entry.reference(), picture)))
                .tiles();
        String against = twin.map(first -> first.run().setup().backend()).orElse("reference");
        for (int tile = 0; tile < own.pixels(); tile++) {
            float t = own.values()[tile];
            float r = other.values()[tile];
            float difference = t == r ? 0 : 2 * (t - r) / (Math.abs(t) + Math.abs(r));
            table(Kind.PARITY).add(part, entry, against, tile % own.width(), tile / own.width(), t, r, difference);
        }
    }

    private void addRanking(Part part, Ranking ranking) {
        String metric = ranking.quantity().name();
        for (Standing own : ranking.standings()) {
            Entry entry = own.entry();
            table(Kind.SUMMARY)
                    .add(
                            part,
                            entry,
                            part.group(),
                            part.moving(),
                            metric,
                            ranking.quantity().isError(),
                            own.curve().seeds(),
                            entry.finalSteps(),
                            entry.finalSeconds(),
                            own.value(),
                            entry.floor(ranking.quantity())
                                    .map(Provenance.Floor::total)
                                    .orElse(Double.NaN),
                            own.atFloor(),
                            ranking.verdict(own).words(),
                            own.isBaseline() ? "" : own.baseline().fullName(),
                            own.speedup(),
                            own.errorRatio(),
                            own.stepRatio(),
                            own.slope());
            for (Curve.Point point : own.curve().points()) {
                table(Kind.CURVES).add(part, entry, metric, point.steps(), point.seconds(), point.value());
            }
        }
    }

    private void addContest(Part part, Contest contest) {
        String metric = contest.ranking().quantity().errorName();
        for (double target : contest.ranking().targets()) {
            for (Standing own : contest.ranking().standings()) {
                Curve curve = own.curve();
                boolean atOnce = curve.mean().staysUnder(target);
                table(Kind.TIME_TO_ERROR).add(part, own.entry(), metric, target, curve.secondsToReach(target), atOnce);
            }
        }
        for (Ranking.Overtaking at : contest.overtakings()) {
            table(Kind.CROSSINGS)
                    .add(
                            part,
                            at.early(),
                            metric,
                            at.late().fullName(),
                            at.crossing().seconds());
        }
        for (Grid.Effect effect : contest.effects()) {
            addChange(part, contest, metric, effect, effect.error());
            addChange(part, contest, "seconds-per-step", effect, effect.pace());
        }
    }

    private void addChange(Part part, Contest contest, String response, Grid.Effect effect, Grid.Change change) {
        table(Kind.EFFECTS)
                .add(
                        List.of(part.scene().name(), part.group(), contest.backend(), contest.device(), response),
                        String.join(" with ", effect.choices()),
                        String.join(" with ", effect.from()),
                        change.factor(),
                        change.significant(),
                        change.share());
    }
}
