package org.twinlux.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.UUID;

/** Writes files so that a reader, or a crash, finds either the old contents or all of the new. */
public final class AtomicFiles {
    private AtomicFiles() {}

    @FunctionalInterface
    public interface Contents {
        void writeTo(OutputStream out) throws IOException;
    }

    public static void writeString(Path file, String text) {
        write(file, out -> out.write(text.getBytes(StandardCharsets.UTF_8)));
    }

    /** Creates missing folders. */
    public static void write(Path file, Contents contents) {
        InputException.require(!Files.isDirectory(file), "cannot write %s: it is a folder", file);
        Path partial = file.toAbsolutePath().resolveSibling("." + UUID.randomUUID() + ".partial");
        try {
            Files.createDirectories(partial.getParent());
            try {
                try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(partial))) {
                    contents.writeTo(out);
                }
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
        } catch (AccessDeniedException e) {
            throw new InputException("cannot write " + file + ": permission denied", e);
        } catch (FileAlreadyExistsException | NoSuchFileException e) {
            throw new InputException("cannot write " + file + ": its folder cannot be made", e);
        } catch (IOException e) {
            throw new DiskException("cannot write " + file + ": " + e.getMessage(), e);
        }
    }
}
