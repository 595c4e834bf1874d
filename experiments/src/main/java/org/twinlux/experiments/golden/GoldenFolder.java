package org.twinlux.experiments.golden;

import static org.twinlux.core.InputException.require;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.core.load.Scenes;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.results.Hashes;

/** A folder of goldens and their manifest. It may hold other files too, which are never touched. */
public record GoldenFolder(Path path) {
    Path manifestFile() {
        return path.resolve(Manifest.FILE);
    }

    boolean hasManifest() {
        return Files.exists(manifestFile());
    }

    /**
     * The recipes for these scenes and methods, stored or else new. With no scenes: all that are stored, and all that a
     * complete folder lacks.
     */
    List<Recipe> recipes(Manifest manifest, Selection selection, Methods installed) {
        List<String> scenes = selection.scenes();
        String only = selection.method();
        List<String> methods = only == null
                ? installed.standard()
                : List.of(installed.twins(only).getFirst().name());
        List<Recipe> recipes = new ArrayList<>();
        if (scenes.isEmpty()) {
            manifest.goldens().stream()
                    .map(Manifest.Entry::recipe)
                    .filter(recipe -> only == null || only.equals(recipe.method()))
                    .forEach(recipes::add);
        }
        List<String> named = scenes.stream().map(this::storedName).toList();
        for (String method : methods) {
            for (String scene : scenes.isEmpty() && manifest.complete() ? required(method) : named) {
                Recipe fresh = Recipe.of(scene, method);
                if (recipes.stream().noneMatch(fresh::isFor)) {
                    recipes.add(manifest.find(fresh).map(Manifest.Entry::recipe).orElse(fresh));
                }
            }
        }
        return recipes;
    }

    /** The other methods share the path tracer's materials and lights, and cost far more on a software GPU. */
    private static Collection<String> required(String method) {
        return method.equals(Methods.PATH) ? Scenes.suite().keySet() : List.of("room");
    }

    /** A file is known by its path from this folder, so that the two can be moved together. */
    private String storedName(String scene) {
        if (Scenes.builtIn().containsKey(scene) || !Files.exists(Path.of(scene))) {
            // The loader has the right words for a name that is neither built in nor a file.
            var _ = Scenes.load(scene, Path.of(""), Map.of());
            return scene;
        }
        return real(path).relativize(real(Path.of(scene))).toString().replace(File.separatorChar, '/');
    }

    /** The inverse of {@link #storedName}. It works before the folder exists. */
    String locate(String stored) {
        return Scenes.builtIn().containsKey(stored)
                ? stored
                : real(path).resolve(stored).normalize().toString();
    }

    private static Path real(Path path) {
        try {
            return path.toAbsolutePath().toFile().getCanonicalFile().toPath();
        } catch (IOException e) {
            throw new InputException("cannot find " + path + ": " + e.getMessage(), e);
        }
    }

    String hash(String file) {
        return Hashes.of((Object) FileBytes.read(path.resolve(file)));
    }

    /** Only a file that is still exactly as it was written may be replaced. */
    void requireReplaceable(Manifest manifest, String file) {
        require(
                !Files.exists(path.resolve(file))
                        || manifest.goldens().stream()
                                .anyMatch(entry -> entry.file().equals(file)
                                        && entry.hash().equals(hash(file))),
                "%s is not the file that %s lists, so it is left alone; move or delete it first",
                path.resolve(file),
                Manifest.FILE);
    }
}
