package org.twinlux.experiments.golden;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.InputException;
import org.twinlux.core.image.ImageFiles;
import org.twinlux.core.image.Layers;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Seed;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.render.Progress;
import org.twinlux.experiments.render.Renderer;
import org.twinlux.experiments.text.Slugs;
import org.twinlux.experiments.verify.MeanOfReplicates;
import org.twinlux.experiments.verify.OutsideImages;
import org.twinlux.experiments.verify.RunSource;
import org.twinlux.experiments.verify.SequentialTest;
import org.twinlux.experiments.verify.Stage;
import org.twinlux.experiments.verify.Tiling;

/** Renders goldens on the reference streams, which no check uses, and on the CPU if the method has that twin. */
public record GoldenUpdate(GoldenFolder folder, Methods methods, Progress progress) {
    private static final int REPLICATES = 128;

    /**
     * Renders the selected goldens again, and any of them that are missing.
     *
     * @param change applied to each recipe, and kept
     * @param replicates how many each is the mean of; null keeps each one's number
     * @param done is given a line about each golden once it is stored
     */
    public void run(
            Selection selection, UnaryOperator<Recipe> change, @Nullable Integer replicates, Consumer<String> done) {
        InputException.require(
                replicates == null || replicates >= SequentialTest.FIRST_LOOK,
                "a golden needs at least %d replicates",
                SequentialTest.FIRST_LOOK);
        Outputs.requireFolder(folder.path());
        Manifest manifest = folder.hasManifest()
                ? Manifest.read(folder.manifestFile())
                : Manifest.empty(selection.scenes().isEmpty());
        List<Recipe> recipes = folder.recipes(manifest, selection, methods).stream()
                .map(change)
                .toList();
        List<String> files = files(manifest, recipes);
        for (String file : files) {
            folder.requireReplaceable(manifest, file);
        }
        for (int i = 0; i < recipes.size(); i++) {
            int kept = manifest.find(recipes.get(i))
                    .map(Manifest.Entry::replicates)
                    .orElse(REPLICATES);
            Manifest.Entry entry = render(recipes.get(i), files.get(i), replicates == null ? kept : replicates);
            manifest = manifest.with(entry);
            manifest.write(folder.manifestFile());
            done.accept("%s: %d replicates of %d spp"
                    .formatted(folder.path().resolve(entry.file()), entry.replicates(), entry.spp()));
        }
    }

    /** A stored golden keeps its file. A new one is numbered if its name is taken. */
    private static List<String> files(Manifest manifest, List<Recipe> recipes) {
        List<String> taken = new ArrayList<>(
                manifest.goldens().stream().map(Manifest.Entry::file).toList());
        List<String> files = new ArrayList<>();
        for (Recipe recipe : recipes) {
            String stem = Slugs.of(recipe.scene()) + "." + Slugs.of(recipe.method());
            String free = stem + ".exr";
            for (int number = 2; taken.contains(free); number++) {
                free = stem + "." + number + ".exr";
            }
            files.add(manifest.find(recipe).map(Manifest.Entry::file).orElse(free));
            taken.add(files.getLast());
        }
        return files;
    }

    private Manifest.Entry render(Recipe recipe, String file, int replicates) {
        Staging staging = Staging.load(recipe, folder);
        Stage stage = staging.stage();
        MeanOfReplicates pixels = new MeanOfReplicates(Tiling.of(stage.film(), recipe.tiles()));
        Method<?> method = methods.twins(recipe.method()).stream()
                .min(Comparator.comparing(Method::backend))
                .orElseThrow();
        Renderer<?> renderer = staging.renderer(method, Map.of());
        int steps = staging.steps();
        try (RunSource source = new RunSource(renderer, stage, steps, Seed::reference);
                Progress.Task task = progress.begin(file)) {
            for (int replicate = 0; replicate < replicates; replicate++) {
                pixels.add(source.replicate(replicate).orElseThrow());
                task.accept((replicate + 1.0) / replicates);
            }
        }
        ImageFiles.write(
                folder.path().resolve(file),
                new Layers(pixels.mean(), Map.of(OutsideImages.MEAN_VARIANCE, pixels.variance())));
        return new Manifest.Entry(file, recipe, staging.basis(renderer), replicates, steps, folder.hash(file));
    }
}
