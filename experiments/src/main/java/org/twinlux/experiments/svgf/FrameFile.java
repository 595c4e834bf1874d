package org.twinlux.experiments.svgf;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.twinlux.core.method.ParameterFiles;
import org.twinlux.experiments.render.Frames;

/**
 * A file of a sequence.
 *
 * @param number the last number in its name, or its place if the names have no numbers of their own
 */
public record FrameFile(Path path, int number) {
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(\\d{1,9})\\D*$");

    /** By their numbers, since a shell puts 10 before 2; or else as they are given. */
    public static List<FrameFile> inOrder(List<Path> paths) {
        List<FrameFile> numbered = new ArrayList<>();
        for (Path path : paths) {
            Matcher number = NUMBER.matcher(String.valueOf(path.getFileName()));
            if (number.find()) {
                numbered.add(new FrameFile(path, Integer.parseInt(number.group(1))));
            }
        }
        long distinct = numbered.stream().map(FrameFile::number).distinct().count();
        if (distinct == paths.size()) {
            return numbered.stream()
                    .sorted(Comparator.comparingInt(FrameFile::number))
                    .toList();
        }
        require(
                numbered.size() < paths.size() || distinct == 1,
                "some of the files have the same frame number; give only those with the colour, and the others by --layer");
        return IntStream.range(0, paths.size())
                .mapToObj(i -> new FrameFile(paths.get(i), i))
                .toList();
    }

    /** The file that a layer's name stands for, if it is a file's; its #### is this frame's number. */
    public Optional<Path> companion(String layer) {
        return Optional.of(layer)
                .filter(name -> name.toLowerCase(Locale.ROOT).matches(".*\\.(exr|pfm)"))
                .map(ParameterFiles::path)
                .map(file -> layer.contains("#") ? Frames.file(file, number) : file);
    }
}
