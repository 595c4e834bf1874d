package org.twinlux.experiments.external;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import org.twinlux.core.InputException;
import org.twinlux.core.Names;
import org.twinlux.core.external.Workshop;
import org.twinlux.core.image.exr.ExrNotes;

/** Where a command tells a figure: in the header of its image, or in the last match of a pattern in its output. */
record Reading(String parameter, String source) {
    private static final String EXR = "exr:";
    private static final Pattern FIGURE = Pattern.compile("(\\d*\\.?\\d+(?:[eE][-+]?\\d+)?) ?([a-z]*)");
    private static final Map<String, Double> SECONDS =
            Map.of("", 1.0, "s", 1.0, "ms", 1e-3, "us", 1e-6, "m", 60.0, "min", 60.0, "h", 3600.0);

    /** Empty if the setting is. */
    static Optional<Reading> of(String parameter, String source) {
        try {
            require(
                    source.isEmpty()
                            || source.startsWith(EXR)
                            || Pattern.compile(source).matcher("").groupCount() == 1,
                    "%s needs one pair of brackets around the figure, as in 'took (\\S+)', or exr:ATTRIBUTE",
                    parameter);
        } catch (PatternSyntaxException e) {
            throw new InputException(parameter + " is no regular expression: " + e.getDescription(), e);
        }
        return Optional.of(new Reading(parameter, source)).filter(_ -> !source.isEmpty());
    }

    double seconds(String log, Path image) {
        return figure(log, image, SECONDS);
    }

    int count(String log, Path image) {
        double count = figure(log, image, Map.of("", 1.0));
        require(count == (int) count, "%s gives %s, which is not a whole number", parameter, count);
        return (int) count;
    }

    private double figure(String log, Path image, Map<String, Double> units) {
        String text = source.startsWith(EXR) ? inHeader(image) : inLog(log);
        var parts = FIGURE.matcher(text.strip());
        Double unit = parts.matches() ? units.get(parts.group(2)) : null;
        if (unit == null) {
            throw new InputException(parameter + " finds '" + text + "', which is no figure that it can use");
        }
        return Double.parseDouble(parts.group(1)) * unit;
    }

    private String inHeader(Path image) {
        require(image.toString().endsWith(".exr"), "%s reads an EXR header, so the command needs {output}", parameter);
        Map<String, Double> notes = ExrNotes.read(image);
        String name = source.substring(EXR.length());
        Double value = notes.get(name);
        if (value == null) {
            throw Names.unknown("number in the image's header", name, notes.keySet())
                    .at(parameter);
        }
        return value.toString();
    }

    private String inLog(String log) {
        return Pattern.compile(source, Pattern.MULTILINE)
                .matcher(log)
                .results()
                .map(match -> String.valueOf(match.group(1)))
                .reduce((_, last) -> last)
                .orElseThrow(() -> new InputException("%s: the command's output has no match for '%s'. It ends:%n%s"
                        .formatted(parameter, source, Workshop.endOf(log))
                        .strip()));
    }
}
