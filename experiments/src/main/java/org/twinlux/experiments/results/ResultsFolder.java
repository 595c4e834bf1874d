package org.twinlux.experiments.results;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.twinlux.core.AtomicFiles;
import org.twinlux.core.InputException;
import org.twinlux.core.MachineException;
import org.twinlux.experiments.render.Outputs;
import org.twinlux.experiments.text.Json;
import tools.jackson.core.JacksonException;
import tools.jackson.databind.JsonNode;

/**
 * A study's output folder. Finished work is kept by key in a hidden folder within it. Each visible file leaves a receipt
 * there, named by a hash of its name and contents, and a file without a receipt is never replaced or removed.
 */
public record ResultsFolder(Path root) {
    public static final String PROVENANCE = "provenance.json";
    public static final String IMAGES = "images";
    private static final String WORK = ".twinlux";
    private static final String CELLS = "cells";

    public Provenance provenance() {
        Path file = root.resolve(PROVENANCE);
        require(Files.isRegularFile(file), "%s holds no finished study: it has no %s", root, PROVENANCE);
        return readVersioned(file, Provenance.class);
    }

    public boolean hasCell(String key) {
        return Files.exists(work(CELLS, key + ".json"));
    }

    public Cell cell(String key) {
        return recall(CELLS, key, Cell.class)
                .orElseThrow(() -> new InputException(work(CELLS, key + ".json") + " is missing; run the study again"));
    }

    public void keepCell(String key, Cell cell) {
        keep(CELLS, key, cell);
    }

    public <T> Optional<T> recall(String kind, String key, Class<T> type) {
        return Optional.of(work(kind, key + ".json")).filter(Files::exists).map(file -> read(file, type));
    }

    /** For what is found by name, and so may be of another format. */
    public <T> Optional<T> recallVersioned(String kind, String name, Class<T> type) {
        return Optional.of(work(kind, name + ".json")).filter(Files::exists).map(file -> readVersioned(file, type));
    }

    /** Works the value out only if it is not kept yet. */
    public <T> T remember(String kind, String key, Class<T> type, Supplier<T> work) {
        return recall(kind, key, type).orElseGet(() -> {
            T value = work.get();
            keep(kind, key, value);
            return value;
        });
    }

    public void keep(String kind, String key, Object value) {
        AtomicFiles.writeString(work(kind, key + ".json"), Json.compact(value));
    }

    /** A place in the hidden folder. */
    public Path work(String kind, String name) {
        return file(WORK + "/" + kind + "/" + name);
    }

    public Path file(String name) {
        Path base = root.toAbsolutePath().normalize();
        require(base.resolve(name).normalize().startsWith(base), "'%s' lies outside %s", name, root);
        return root.resolve(name);
    }

    public byte[] bytes(String name) {
        try {
            return Files.readAllBytes(file(name));
        } catch (IOException e) {
            throw new InputException("cannot read " + file(name) + "; run the study again", e);
        }
    }

    /** Fails if publishing any of these would destroy something. */
    public void requireReplaceable(Collection<String> names) {
        for (String name : names) {
            Outputs.requireFile(file(name));
            require(
                    !Files.exists(file(name), LinkOption.NOFOLLOW_LINKS) || isOurs(name),
                    "%s was not written by twinlux, or was edited since; move it away or choose another folder",
                    file(name));
        }
    }

    public void publishText(String name, String text) {
        publish(name, draft -> AtomicFiles.writeString(draft, text));
    }

    /** The writer is given a temporary path with the same extension. */
    public void publish(String name, Consumer<Path> writer) {
        requireReplaceable(List.of(name));
        Path draft = work("drafts", AtomicFiles.temporaryName() + name.substring(name.lastIndexOf('.')));
        try {
            writer.accept(draft);
            AtomicFiles.writeString(receipt(name, draft), "");
            AtomicFiles.write(file(name), out -> Files.copy(draft, out));
        } finally {
            AtomicFiles.delete(draft);
        }
    }

    /** Removes the files that earlier runs published in a subfolder, other than these. */
    public void removeExcept(String subfolder, Collection<String> kept) {
        if (!Files.isDirectory(file(subfolder))) {
            return;
        }
        try (Stream<Path> files = Files.list(file(subfolder))) {
            for (Path file : files.toList()) {
                String name = subfolder + "/" + file.getFileName();
                if (!kept.contains(name) && isOurs(name)) {
                    Files.delete(file);
                }
            }
        } catch (IOException e) {
            throw new MachineException("cannot tidy " + file(subfolder) + ": " + e, e);
        }
    }

    /** Removes what killed processes left half written. */
    public void sweep() {
        AtomicFiles.sweep(root);
        AtomicFiles.sweep(file(IMAGES));
        try (Stream<Path> kinds = Files.list(file(WORK))) {
            kinds.forEach(AtomicFiles::sweep);
        } catch (IOException e) {
            throw new MachineException("cannot tidy " + file(WORK) + ": " + e, e);
        }
    }

    private boolean isOurs(String name) {
        return Files.isRegularFile(file(name), LinkOption.NOFOLLOW_LINKS) && Files.exists(receipt(name, file(name)));
    }

    private Path receipt(String name, Path contents) {
        return work("receipts", Hashes.of(name, Hashes.ofFile(contents)));
    }

    private static <T> T readVersioned(Path file, Class<T> type) {
        int format = read(file, JsonNode.class).path("format").asInt(0);
        require(
                format == Provenance.FORMAT,
                "%s has format %d, but this twinlux reads %d",
                file,
                format,
                Provenance.FORMAT);
        return read(file, type);
    }

    private static <T> T read(Path file, Class<T> type) {
        try {
            return Json.MAPPER.readValue(file, type);
        } catch (JacksonException e) {
            throw new InputException(file + " is damaged; remove it and run the study again", e);
        }
    }
}
