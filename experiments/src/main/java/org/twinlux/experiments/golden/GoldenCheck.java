package org.twinlux.experiments.golden;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.experiments.render.Budget;
import org.twinlux.experiments.render.CheckFailedException;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.verify.Check;
import org.twinlux.experiments.verify.Checks;
import org.twinlux.experiments.verify.Comparison;
import org.twinlux.experiments.verify.Evidence;
import org.twinlux.experiments.verify.OutsideImages;
import org.twinlux.experiments.verify.Plan;
import org.twinlux.experiments.verify.Result;
import org.twinlux.experiments.verify.Source;
import org.twinlux.experiments.verify.Stage;
import org.twinlux.experiments.verify.Tiling;

/** Holds today's twins against a folder of goldens. */
public record GoldenCheck(GoldenFolder folder, Methods methods, Progress progress) {
    /**
     * How to render.
     *
     * @param backend null for every one that a method has
     * @param settings over each golden's own
     * @param budget of each check; null for twice as many samples as its golden has
     */
    public record Options(
            @Nullable Backend backend,
            Map<String, String> settings,
            @Nullable Budget budget,
            int seed) {}

    /** Gives {@code done} each check as it ends. A missing device ends the run before anything is rendered. */
    public List<Check> run(Selection selection, Options options, Consumer<Check> done) {
        if (!folder.hasManifest()) {
            throw new CheckFailedException("there are no goldens in " + folder.path() + ", which has no "
                    + Manifest.FILE + "; name their folder with --dir, or make them with 'twinlux golden update'");
        }
        Manifest manifest = Manifest.read(folder.manifestFile());
        List<Recipe> recipes = folder.recipes(manifest, selection, methods);
        List<Method<?>> twins =
                recipes.stream().flatMap(r -> twins(r, options).stream()).toList();
        InputException.require(!twins.isEmpty(), "%s lists no goldens to check on that backend", folder.manifestFile());
        twins.forEach(Renderer::device);

        List<Check> checks = new ArrayList<>();
        for (Recipe recipe : recipes) {
            check(manifest, Staging.load(recipe, folder), options, Plan.FALSE_ALARM_RATE / twins.size(), check -> {
                checks.add(check);
                done.accept(check);
            });
        }
        return checks;
    }

    private List<Method<?>> twins(Recipe recipe, Options options) {
        return methods.twins(recipe.method()).stream()
                .filter(twin -> options.backend() == null || twin.backend() == options.backend())
                .toList();
    }

    private void check(Manifest manifest, Staging staging, Options options, double rate, Consumer<Check> done) {
        Recipe recipe = staging.recipe();
        Optional<Manifest.Entry> entry = manifest.find(recipe);
        int steps = staging.steps();
        long stored = (long) steps * entry.map(Manifest.Entry::replicates).orElse(1);
        Budget budget = Objects.requireNonNullElse(
                options.budget(), new Budget.Steps(Math.clamp(2 * stored, 1, Integer.MAX_VALUE)));
        Plan plan = new Plan(recipe.tolerance(), recipe.tiles(), steps, budget, options.seed(), rate);
        List<Renderer<?>> all = methods.twins(recipe.method()).stream()
                .<Renderer<?>>map(twin -> staging.renderer(twin, options.settings()))
                .toList();
        Optional<String> problem = entry.isEmpty()
                ? Optional.of("the golden is missing")
                : problem(entry.get(), staging.basis(all.getFirst()));
        Path file = folder.path().resolve(entry.map(Manifest.Entry::file).orElse(""));
        Check.Party golden = new Check.Party("golden", file + ", " + stored + " spp");
        try (Resampling resampling = new Resampling(staging.stage(), plan)) {
            for (Method<?> method : twins(recipe, options)) {
                Renderer<?> twin = staging.renderer(method, options.settings());
                Result result = problem.map(why -> Result.failed(why + "; see 'twinlux golden update --help'"))
                        .orElseGet(() -> test(staging.stage(), resampling.source(twin, all), file, plan));
                done.accept(Check.of(staging.stage(), twin, Check.Party.of(twin), golden, plan, result));
            }
        }
    }

    private Result test(Stage stage, Source subject, Path file, Plan plan) {
        Evidence.Single golden = OutsideImages.withMeanVariance(OutsideImages.read(file), file);
        Comparison comparison = Comparison.stored(Tiling.of(stage.film(), plan.tiles()), subject, golden);
        return new Checks(progress).decide(stage, comparison, plan);
    }

    private Optional<String> problem(Manifest.Entry entry, Map<String, String> basis) {
        Path file = folder.path().resolve(entry.file());
        if (!Files.exists(file)) {
            return Optional.of("the golden " + file + " is missing");
        }
        if (!folder.hash(entry.file()).equals(entry.hash())) {
            return Optional.of("the golden " + file + " is not the file that " + Manifest.FILE + " lists");
        }
        // Whether a parameter that is new, or gone, has changed the image is for the test to say.
        return entry.basis().keySet().stream()
                .filter(key -> basis.containsKey(key)
                        && !basis.get(key).equals(entry.basis().get(key)))
                .map(key -> key.equals("scene")
                        ? "the scene's contents have changed"
                        : "%s was %s and is %s".formatted(key, entry.basis().get(key), basis.get(key)))
                .reduce((a, b) -> a + ", and " + b)
                .map(changes -> "the golden is stale: " + changes);
    }
}
