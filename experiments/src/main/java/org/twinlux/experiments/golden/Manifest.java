package org.twinlux.experiments.golden;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.FileBytes;
import org.twinlux.core.InputException;
import org.twinlux.experiments.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.DeserializationFeature;
import tools.jackson.databind.JsonNode;

/**
 * The list of a folder's goldens.
 *
 * @param complete whether {@code path} must have a golden of every scene of the suite, and each other method one of {@code room}
 */
record Manifest(int format, boolean complete, List<Entry> goldens) {
    static final String FILE = "goldens.json";

    private static final int FORMAT = 1;

    /**
     * One stored image.
     *
     * @param basis all that the converged image depends on, apart from the renderer's code
     * @param spp the steps of one replicate
     * @param hash of the file
     */
    record Entry(String file, Recipe recipe, SortedMap<String, String> basis, int replicates, int spp, String hash) {}

    static Manifest empty(boolean complete) {
        return new Manifest(FORMAT, complete, List.of());
    }

    static Manifest read(Path file) {
        try {
            JsonNode tree = Json.MAPPER.readTree(FileBytes.read(file));
            require(
                    tree.path("format").asInt(0) == FORMAT,
                    "%s is not a list of goldens in format %d, the one that this version reads",
                    file,
                    FORMAT);
            Manifest manifest = Json.MAPPER
                    .readerFor(Manifest.class)
                    .with(DeserializationFeature.FAIL_ON_NULL_CREATOR_PROPERTIES)
                    .readValue(tree);
            for (Entry entry : manifest.goldens) {
                require(entry.file.matches("[\\w.-]+\\.exr"), "%s: '%s' is not a golden's name", file, entry.file);
            }
            return manifest;
        } catch (JacksonException e) {
            throw new InputException("cannot read " + file + ": " + e.getOriginalMessage(), e);
        }
    }

    void write(Path file) {
        AtomicFiles.writeString(file, Json.indented(this));
    }

    Optional<Entry> find(Recipe recipe) {
        return goldens.stream().filter(entry -> entry.recipe.isFor(recipe)).findFirst();
    }

    Manifest with(Entry entry) {
        List<Entry> entries = new ArrayList<>(goldens);
        entries.removeIf(old -> old.recipe.isFor(entry.recipe));
        entries.add(entry);
        entries.sort(Comparator.comparing(Entry::file));
        return new Manifest(format, complete, entries);
    }
}
