package org.twinlux.core;

import static org.twinlux.core.InputException.require;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;

/** Reads the bytes of a user's file. A file that cannot be read is an {@link InputException} that names it. */
public final class FileBytes {
    /** The length of the longest array that every JVM allows. */
    public static final int MOST = Integer.MAX_VALUE - 8;

    private FileBytes() {}

    @FunctionalInterface
    public interface Reader<T> {
        T read(SeekableByteChannel channel) throws IOException;
    }

    public static byte[] read(Path file) {
        return read(file, channel -> {
            require(channel.size() <= MOST, "cannot read %s: it is larger than 2 GiB", file);
            return Channels.newInputStream(channel).readAllBytes();
        });
    }

    public static <T> T read(Path file, Reader<T> reader) {
        require(!Files.isDirectory(file), "cannot read %s: it is a folder", file);
        require(Files.isRegularFile(file) || !Files.exists(file), "cannot read %s: it is no ordinary file", file);
        try (SeekableByteChannel channel = Files.newByteChannel(file)) {
            require(channel.size() > 0, "cannot read %s: it is empty", file);
            return reader.read(channel);
        } catch (NoSuchFileException e) {
            throw new InputException("cannot read " + file + ": no such file", e);
        } catch (AccessDeniedException e) {
            throw new InputException("cannot read " + file + ": permission denied", e);
        } catch (IOException e) {
            throw new InputException("cannot read " + file + ": " + e.getMessage(), e);
        }
    }
}
