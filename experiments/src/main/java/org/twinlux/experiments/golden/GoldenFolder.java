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
import java.util.stream.Stream;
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
     * The selected recipes among those that are stored and those that a complete folder must have. A named scene that
     * has none gets a new one, of the named method or else of {@code path}.
     */
    List<Recipe> recipes(Manifest manifest, Selection selection, Methods installed) {
        String only = selection.method() == null
                ? null
                : installed.twins(selection.method()).getFirst().name();
        List<Recipe> known = expected(manifest, installed).stream()
                .filter(recipe -> only == null || only.equals(recipe.method()))
                .toList();
        if (selection.scenes().isEmpty()) {
            return known;
        }
        List<Recipe> recipes = new ArrayList<>();
        for (String scene :
                selection.scenes().stream().map(this::storedName).distinct().toList()) {
            List<Recipe> own = known.stream()
                    .filter(recipe -> recipe.scene().equals(scene))
                    .toList();
            recipes.addAll(own.isEmpty() ? List.of(Recipe.of(scene, only == null ? Methods.PATH : only)) : own);
        }
        return recipes;
    }

    private static List<Recipe> expected(Manifest manifest, Methods installed) {
        Stream<Recipe> lacking = installed.standard().stream()
                .flatMap(method -> required(method).stream().map(scene -> Recipe.of(scene, method)))
                .filter(recipe -> manifest.complete() && manifest.find(recipe).isEmpty());
        return Stream.concat(manifest.goldens().stream().map(Manifest.Entry::recipe), lacking)
                .toList();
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
