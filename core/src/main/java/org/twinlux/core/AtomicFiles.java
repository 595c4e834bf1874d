package org.twinlux.core;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.UUID;

/** Writes files so that a reader, or a crash, finds either the old contents or all of the new. */
public final class AtomicFiles {
    private static final String TEMPORARY = ".????????-????-????-????-????????????.partial*";

    /** No file takes this long to write. */
    private static final Duration ABANDONED = Duration.ofHours(1);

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
        Path partial = file.toAbsolutePath().resolveSibling(temporaryName());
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

    /** Empty if there is no such file, as when another process has just removed it. */
    public static Optional<byte[]> readIfPresent(Path file) {
        try {
            return Optional.of(Files.readAllBytes(file));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e, e);
        }
    }

    public static void delete(Path file) {
        try {
            Files.deleteIfExists(file);
        } catch (IOException e) {
            throw new DiskException("cannot remove " + file + ": " + e, e);
        }
    }

    /** A new name that {@link #sweep} knows, whatever ending is added. */
    public static String temporaryName() {
        return "." + UUID.randomUUID() + ".partial";
    }

    /** Removes the temporary files that killed processes left in a folder, if there is such a folder. */
    public static void sweep(Path folder) {
        long limit = Instant.now().minus(ABANDONED).toEpochMilli();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, TEMPORARY)) {
            for (Path file : files) {
                if (Files.getLastModifiedTime(file).toMillis() < limit) {
                    Files.deleteIfExists(file);
                }
            }
        } catch (IOException busy) {
            // Whatever is left does no harm, and the next sweep may get it.
        }
    }
}
