package org.twinlux.core.load.tree;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.twinlux.core.Names;

/** Finds the files that a scene names. Scenes written on Windows use backslashes and any letter case. */
public final class SearchPath {
    private static final Pattern URL = Pattern.compile("[A-Za-z][A-Za-z0-9+.-]+://");

    private final List<Path> folders = new ArrayList<>();

    public SearchPath(Path sceneFile) {
        folders.add(folderOf(sceneFile));
    }

    public void prepend(Path folder) {
        folders.addFirst(folder);
    }

    /** Looks in the scene's folders, then beside the file that holds the name. */
    public Path find(String name, Place place) {
        return find(name, place, Stream.concat(folders.stream(), Stream.of(folderOf(place.file()))));
    }

    /** Looks beside the file that holds the name first. */
    public Path findNearby(String name, Place place) {
        return find(name, place, nearby(place));
    }

    /** The same, for a file that may be missing. */
    public Optional<Path> lookNearby(String name, Place place) {
        return existing(candidates(name, place, nearby(place)), place);
    }

    private Stream<Path> nearby(Place place) {
        return Stream.concat(Stream.of(folderOf(place.file())), folders.stream());
    }

    private static Path find(String name, Place place, Stream<Path> folders) {
        List<Path> candidates = candidates(name, place, folders);
        return existing(candidates, place).orElseThrow(() -> place.error(missing(candidates.getFirst())));
    }

    private static List<Path> candidates(String name, Place place, Stream<Path> folders) {
        if (URL.matcher(name).lookingAt()) {
            throw place.error("'" + name + "' is no file name, and nothing is fetched from a network");
        }
        try {
            Path written = Path.of(name.replace('\\', '/'));
            return folders.map(folder -> folder.resolve(written)).toList();
        } catch (InvalidPathException e) {
            throw place.error("'" + name + "' is not a file name: " + e.getReason());
        }
    }

    private static Optional<Path> existing(List<Path> candidates, Place place) {
        return candidates.stream()
                .filter(Files::exists)
                .findFirst()
                .or(() -> candidates.stream()
                        .flatMap(path -> inAnyCase(path, place).stream())
                        .findFirst());
    }

    private static Optional<Path> inAnyCase(Path path, Place place) {
        if (Files.exists(path) || path.getFileName() == null) {
            return Optional.of(path);
        }
        String name = path.getFileName().toString();
        return inAnyCase(folderOf(path), place).flatMap(folder -> {
            List<String> matches = namesIn(folder).stream()
                    .filter(other -> composed(other).equalsIgnoreCase(composed(name)))
                    .toList();
            if (matches.size() > 1 && !matches.contains(name)) {
                throw place.error("'" + name + "' could be any of " + matches + " in " + folder);
            }
            return Files.exists(folder.resolve(name))
                    ? Optional.of(folder.resolve(name))
                    : matches.stream().findFirst().map(folder::resolve);
        });
    }

    /** macOS stores an accent apart from its letter. */
    private static String composed(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static String missing(Path path) {
        List<String> neighbours = namesIn(folderOf(path));
        return neighbours.isEmpty()
                ? "there is no file " + path
                : Names.unknown("file", String.valueOf(path.getFileName()), neighbours)
                                .getMessage() + " in " + folderOf(path).toAbsolutePath();
    }

    private static List<String> namesIn(Path folder) {
        File directory = folder.toAbsolutePath().toFile();
        return Stream.ofNullable(directory.list()).flatMap(Stream::of).sorted().toList();
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNullElse(file.getParent(), Path.of(""));
    }
}
