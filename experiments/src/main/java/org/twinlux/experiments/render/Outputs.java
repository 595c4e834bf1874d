package org.twinlux.experiments.render;

import static org.twinlux.core.InputException.require;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;

/** Finds out before hours of rendering that the result could not be saved. It creates nothing. */
public final class Outputs {
    private Outputs() {}

    public static void requireFile(Path file) {
        require(!Files.isDirectory(file), "cannot write %s: it is a folder", file);
        requireFolder(Objects.requireNonNull(file.toAbsolutePath().getParent()));
    }

    public static void requireFolder(Path folder) {
        Path existing = folder.toAbsolutePath();
        while (!Files.exists(existing)) {
            existing = Objects.requireNonNull(existing.getParent());
        }
        require(Files.isDirectory(existing), "cannot write into %s: %s is not a folder", folder, existing);
        require(Files.isWritable(existing), "cannot write into %s: permission denied", existing);
    }
}
