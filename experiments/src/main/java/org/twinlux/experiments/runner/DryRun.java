package org.twinlux.experiments.runner;

import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.twinlux.core.Names;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Film;
import org.twinlux.experiments.reference.Reference;
import org.twinlux.experiments.reference.ReferenceCache;
import org.twinlux.experiments.reference.ReferenceGrowth;
import org.twinlux.experiments.reference.Shard;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.study.Frames;
import org.twinlux.experiments.study.Standard;
import org.twinlux.experiments.study.Study.Variant;
import org.twinlux.experiments.text.Numbers;
import org.twinlux.experiments.text.Settings;
import org.twinlux.experiments.text.Table;

/** Lists what a study still has to render, with estimates of time and disk space. */
final class DryRun {
    private static final int BYTES_PER_PIXEL = 3 * Float.BYTES;

    private final Workspace workspace;
    private final Paces paces;
    private Need total = Need.NOTHING;

    /** Of a reference that has yet to grow, {@code seconds} is the least and {@code mostSeconds} its cap. */
    private record Need(int runs, double seconds, double mostSeconds, double images) {
        static final Need NOTHING = new Need(0, 0, 0, 0);

        Need plus(Need other) {
            return new Need(
                    runs + other.runs, seconds + other.seconds, mostSeconds + other.mostSeconds, images + other.images);
        }

        String time() {
            if (Double.isNaN(seconds)) {
                return "an unknown time";
            }
            return Numbers.duration(seconds) + (mostSeconds > seconds ? " to " + Numbers.duration(mostSeconds) : "");
        }
    }

    private double bytes;

    DryRun(Workspace workspace) {
        this.workspace = workspace;
        paces = new Paces(workspace);
    }

    String describe(List<ScenePlan> plans) {
        StringBuilder text = new StringBuilder();
        for (ScenePlan plan : plans) {
            Table table = new Table();
            table.row("variant", "budget", "to do", "time", "disk", "method", "on", "settings that are not defaults");
            Set<String> counted = new HashSet<>();
            for (Contest contest : plan.contests) {
                List<Variant> runners = plan.runners(contest);
                contest.variants()
                        .forEach(variant -> variant(plan, variant, runners.contains(variant), counted, table));
            }
            plan.standards.forEach(standard -> standard(plan, standard, counted, table));
            Film film = plan.subject.shot().film();
            text.append(plan.subject.name() + ", " + film.width() + "x" + film.height() + "\n");
            text.append(table.toString().indent(2));
            paces.nextScene();
        }
        return text
                + "%d timed runs to do. With pilots and references they take about %s on this machine, and %s of disk. Loading and warm-up come on top.\n"
                        .formatted(total.runs(), total.time(), size(bytes));
    }

    private void variant(ScenePlan plan, Variant variant, boolean runs, Set<String> counted, Table table) {
        boolean own = runs && counted.add(plan.keys.work(variant));
        boolean sized = variant.standards().stream()
                .allMatch(standard -> plan.references.settled(standard).isPresent());
        List<Integer> seeds = IntStream.rangeClosed(1, own ? workspace.study().seeds() : 0)
                .boxed()
                .collect(Collectors.toList());
        if (own && sized) {
            plan.runs(variant).stream().filter(plan.shelf::has).map(Trial::seed).forEach(seeds::remove);
        }
        boolean pilot = own && plan.isNew(variant) && !plan.shelf.has(plan.pilot(variant));
        Need need = seeds.isEmpty() && !pilot ? Need.NOTHING : need(plan, variant, seeds.size(), pilot);
        String toDo =
                !seeds.isEmpty() ? "seeds " + ranges(seeds) : !plan.isNew(variant) ? "frozen" : own ? "done" : "shared";
        row(table, plan, List.of(variant.fullName(), variant.budgetText(), toDo), need, variant.renderer());
    }

    /** A pilot's pictures are kept in the folder's work, and published as EXR and PNG. */
    private Need need(ScenePlan plan, Variant variant, int seeds, boolean pilot) {
        double seconds = switch (variant.budget()) {
            case Budget.Time(double time) -> time;
            case Budget.Steps(int steps) -> steps * paces.of(variant.renderer(), plan.subject.shot());
        };
        Frames frames = variant.frames();
        double kept = frames != null
                ? 0
                : switch (workspace.study().splits()) {
                    case NONE -> 0;
                    case END -> 1;
                    case CURVE -> 1 + Math.ceil(Math.log(steps(plan, variant)) / Math.log(2));
                };
        double pictures = frames == null ? 2 : frames.kept().size();
        double all = seconds * (seeds + (pilot ? 1 : 0));
        return new Need(seeds, all, all, seeds * kept + (pilot ? 2.2 * pictures : 0));
    }

    private int steps(ScenePlan plan, Variant variant) {
        return switch (variant.budget()) {
            case Budget.Steps(int steps) -> steps;
            case Budget.Time(double time) ->
                Math.max(1, (int) Math.ceil(time / paces.of(variant.renderer(), plan.subject.shot())));
        };
    }

    private void standard(ScenePlan plan, Standard standard, Set<String> counted, Table table) {
        int least;
        int most;
        Optional<References.Size> settled = plan.references.settled(standard);
        if (settled.isPresent()) {
            least = most = settled.get().steps();
        } else {
            int runSteps = plan.users(standard)
                    .mapToInt(variant -> steps(plan, variant))
                    .max()
                    .orElse(1);
            most = ReferenceGrowth.cap(standard.size().maxSpp(), runSteps) / Reference.REPLICATES;
            least = Math.min(
                    most, Math.max(plan.references.cached(standard, most), ReferenceGrowth.firstGuess(runSteps)));
        }
        List<ReferenceCache> caches = standard.truths().stream()
                .filter(truth -> counted.add(truth.key()))
                .map(plan.references::cache)
                .toList();
        List<Shard> fewest =
                caches.stream().flatMap(cache -> cache.missing(least).stream()).toList();
        List<Shard> all =
                caches.stream().flatMap(cache -> cache.missing(most).stream()).toList();
        double pace = all.isEmpty() ? 0 : paces.of(standard.renderer(), standard.shot());
        Frames frames = standard.frames();
        // A growing reference adds shards twice or so, and a moving one has a map of motion for each frame.
        double images = all.size()
                + (least < most ? 2 * fewest.size() : 0)
                + (frames == null || all.isEmpty() ? 0 : frames.scored().size());
        Need need = new Need(0, pace * stepsOf(fewest), pace * stepsOf(all), images);
        String budget = (least < most ? Reference.REPLICATES * least + " to " : "")
                + standard.renderer().steps((long) Reference.REPLICATES * most);
        String name = "(reference" + (standard.isPicture() ? "" : " of " + standard.layer()) + ")";
        long missing =
                caches.stream().filter(cache -> !cache.missing(most).isEmpty()).count();
        row(
                table,
                plan,
                List.of(name, budget, missing == 0 ? "cached" : missing + (missing == 1 ? " image" : " images")),
                need,
                standard.renderer());
    }

    private static long stepsOf(List<Shard> shards) {
        return shards.stream().mapToLong(Shard::steps).sum();
    }

    private void row(Table table, ScenePlan plan, List<String> start, Need need, Renderer<?> renderer) {
        double own =
                need.images() * BYTES_PER_PIXEL * plan.subject.shot().film().pixels();
        total = total.plus(need);
        bytes += own;
        Method<?> method = renderer.method();
        Map<String, String> changed = new LinkedHashMap<>(renderer.settings());
        Parameters.fields(method.parameters())
                .forEach(field -> changed.remove(field.name(), field.about().value()));
        boolean idle = need.equals(Need.NOTHING);
        table.row(
                start.get(0),
                start.get(1),
                start.get(2),
                idle ? "" : need.time(),
                idle ? "" : size(own),
                method.name(),
                workspace.onCluster() || idle ? Names.of(method.backend()) : renderer.device(),
                Settings.text(changed));
    }

    /** Such as "1..3, 7". */
    private static String ranges(List<Integer> rising) {
        Set<Integer> all = Set.copyOf(rising);
        return rising.stream()
                .filter(first -> !all.contains(first - 1))
                .map(first -> {
                    int last = IntStream.iterate(first, all::contains, n -> n + 1)
                            .max()
                            .orElseThrow();
                    return first + (last > first ? ".." + last : "");
                })
                .collect(Collectors.joining(", "));
    }

    private static String size(double bytes) {
        return bytes < 1e9 ? Numbers.brief(bytes / 1e6) + " MB" : Numbers.brief(bytes / 1e9) + " GB";
    }
}
