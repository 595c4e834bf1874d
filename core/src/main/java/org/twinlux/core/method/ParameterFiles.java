package org.twinlux.core.method;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.twinlux.core.InputException;
import org.twinlux.core.external.CommandTemplate;

/** The files and outside programs that parameters name. */
public final class ParameterFiles {
    private ParameterFiles() {}

    /**
     * The files whose contents can change a result, and so belong in cache keys. Those of a command are its program and
     * each word that names a file, such as a script.
     */
    public static List<Path> of(Record parameters) {
        Map<String, String> settings = Parameters.settings(parameters);
        List<Path> files = new ArrayList<>();
        for (Parameters.Field field : Parameters.fields(parameters.getClass(), settings)) {
            String value = settings.getOrDefault(field.name(), "");
            if (value.isEmpty() || field.about().text() == Parameter.Text.PLAIN) {
                continue;
            }
            if (field.about().text() == Parameter.Text.FILE) {
                files.add(path(value));
            } else {
                List<String> words = CommandTemplate.split(value).words();
                onSearchPath(words.getFirst()).ifPresent(files::add);
                words.forEach(word -> fileIn(Path.of(""), word).ifPresent(files::add));
            }
        }
        return files;
    }

    /** A setting that was written in a file of this folder, as it must be typed anywhere else. */
    public static String relativeTo(Path folder, Class<? extends Record> type, String name, String value) {
        Parameter.Text text = Parameters.fields(type).stream()
                .filter(field -> field.name().equals(name) && !value.isBlank())
                .map(field -> field.about().text())
                .findFirst()
                .orElse(Parameter.Text.PLAIN);
        Path base = folder.toAbsolutePath();
        return switch (text) {
            case PLAIN -> value;
            case FILE -> base.resolve(path(value.strip())).normalize().toString();
            case COMMAND ->
                new CommandTemplate(CommandTemplate.split(value).words().stream()
                                .map(word ->
                                        fileIn(base, word).map(Path::toString).orElse(word))
                                .toList())
                        .text();
        };
    }

    /** The value of a parameter that names a file. */
    public static Path path(String value) {
        try {
            return Path.of(value);
        } catch (InvalidPathException e) {
            throw new InputException("'" + value + "' is no path: " + e.getReason(), e);
        }
    }

    private static Optional<Path> fileIn(Path folder, String word) {
        try {
            return Optional.of(folder.resolve(word).normalize()).filter(Files::isRegularFile);
        } catch (InvalidPathException notAPath) {
            return Optional.empty();
        }
    }

    private static Optional<Path> onSearchPath(String program) {
        String folders = Objects.requireNonNullElse(System.getenv("PATH"), "");
        return (program.contains("/") ? Stream.<String>empty() : Arrays.stream(folders.split(File.pathSeparator)))
                .flatMap(folder -> fileIn(Path.of(folder), program).stream())
                .findFirst();
    }
}
