package org.twinlux.experiments.verify;

import java.math.BigDecimal;
import java.math.MathContext;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import org.twinlux.core.Names;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Table;

/** A check in words, for the terminal, the page and the JUnit file. */
public final class Summary {
    private Summary() {}

    public record Line(String label, String text) {}

    public static String text(Check check) {
        Table table = new Table();
        lines(check).forEach(line -> table.row(line.label(), line.text()));
        String title = check.title().replaceAll("\\p{Cntrl}", " ");
        return Names.of(check.verdict()) + ": " + title + "\n"
                + table.toString().indent(2);
    }

    /** The last line of a run. */
    public static String total(List<Check> checks) {
        List<String> counts = new ArrayList<>();
        for (Verdict verdict : Verdict.values()) {
            long count = checks.stream().filter(c -> c.verdict() == verdict).count();
            if (count > 0) {
                counts.add(count + " " + Names.of(verdict));
            }
        }
        return "Verdict: %s (%s). False-alarm rate: %s for the run, over all regions, channels and looks."
                .formatted(
                        Names.of(Verdict.worst(checks.stream().map(Check::verdict))),
                        String.join(", ", counts),
                        percent(Plan.FALSE_ALARM_RATE));
    }

    static List<Line> lines(Check check) {
        Result result = check.result();
        List<Line> lines = new ArrayList<>();
        if (result.problem() != null) {
            lines.add(new Line("problem", result.problem()));
        }
        result.worst(true).ifPresent(worst -> lines.add(new Line("whole image", interval(worst))));
        result.worst(false).ifPresent(worst -> {
            lines.add(new Line("worst tile", worst.region() + ", " + interval(worst)));
            lines.add(new Line("tiles", tiles(result)));
        });
        result.detectable().ifPresent(bias -> lines.add(new Line("would catch", power(bias))));
        if (result.images() != null) {
            lines.add(new Line("sampled", sampling(check)));
            lines.add(new Line(check.subject().name(), check.subject().detail()));
            lines.add(new Line(check.baseline().name(), check.baseline().detail()));
            remarks(check, result.images()).forEach(remark -> lines.add(new Line("note", remark)));
        }
        return lines;
    }

    private static String interval(Interval interval) {
        String scale = switch (interval.scale()) {
            case LEVEL -> "";
            case FLOOR -> " of the floor for dark regions";
            case BLACK_FLOOR -> " of the floor for black regions: light where the baseline found none";
        };
        return "%s %s (%s to %s)%s; tolerance %s"
                .formatted(
                        interval.channel(),
                        signed(interval.bias()),
                        signed(interval.low()),
                        signed(interval.high()),
                        scale,
                        percent(interval.tolerance()));
    }

    private static String tiles(Result result) {
        return "%d pass, %d undecided, %d fail"
                .formatted(
                        result.tiles(Verdict.PASS).size(),
                        result.tiles(Verdict.INCONCLUSIVE).size(),
                        result.tiles(Verdict.FAIL).size());
    }

    private static String power(Result.Detectable bias) {
        return "a bias of %s in the whole image, %s in the median tile, %s in the noisiest (power %s)"
                .formatted(
                        percent(bias.whole()),
                        percent(bias.medianTile()),
                        percent(bias.worstTile()),
                        percent(Interval.POWER));
    }

    private static String sampling(Check check) {
        Film film = check.film();
        String depth = check.settings().get(Parameters.MAX_DEPTH);
        return "%d replicates of %d spp in %s; %dx%d, %s filter%s"
                .formatted(
                        check.result().replicates(),
                        check.plan().steps(),
                        Numbers.duration(check.result().seconds()),
                        film.width(),
                        film.height(),
                        Framing.name(film.filter()),
                        depth == null ? "" : ", max-depth " + depth);
    }

    private static List<String> remarks(Check check, Result.Images images) {
        List<String> remarks = new ArrayList<>();
        if (images.subject().mean().abs().sum() + images.baseline().mean().abs().sum() == 0) {
            remarks.add("both images are black");
        }
        Tolerance asked = check.plan().tolerance();
        List<Interval> widened = check.result().intervals().stream()
                .filter(interval -> interval.tolerance() > (interval.whole() ? asked.whole() : asked.tile()))
                .toList();
        if (!widened.isEmpty()) {
            long tiles = widened.stream()
                    .filter(i -> !i.whole())
                    .map(Interval::region)
                    .distinct()
                    .count();
            remarks.add("the golden's own noise widens the tolerance in %s%d of the tiles"
                    .formatted(widened.getFirst().whole() ? "the whole image and " : "", tiles));
        }
        if (check.verdict() == Verdict.INCONCLUSIVE) {
            remarks.add("undecided when the budget ended: raise --budget, or lower the noise of any given images");
        }
        return remarks;
    }

    /** To three digits and four decimals at most. */
    public static String percent(double share) {
        BigDecimal rounded = new BigDecimal(100 * share, new MathContext(3)).setScale(4, RoundingMode.HALF_EVEN);
        return rounded.stripTrailingZeros().toPlainString() + "%";
    }

    static String signed(double share) {
        return (share > 0 && !percent(share).equals("0%") ? "+" : "") + percent(share);
    }
}
