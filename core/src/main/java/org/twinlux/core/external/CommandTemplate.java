package org.twinlux.core.external;

import static org.twinlux.core.InputException.require;

import java.util.List;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.twinlux.core.Names;

/** A command line with placeholders. It is split into words before they are filled in, and no shell ever reads it. */
public record CommandTemplate(List<String> words) {
    private static final Pattern QUOTED = Pattern.compile("'([^']*)'|\"([^\"]*)\"");
    private static final Pattern WORD = Pattern.compile("(?:[^\\s'\"]++|" + QUOTED.pattern() + ")++");

    /** A script's own {@code ${name}} is none. */
    private static final Pattern PLACEHOLDER = Pattern.compile("(?<!\\$)\\{([a-z][a-z._-]*)}");

    public static boolean hasPlaceholder(String text) {
        return PLACEHOLDER.matcher(text).find();
    }

    /** Words are parted by spaces, and quotes of either kind hold one together. Only {@code names} may be used. */
    public static CommandTemplate parse(String text, List<String> names) {
        List<String> used =
                PLACEHOLDER.matcher(text).results().map(found -> found.group(1)).toList();
        for (String name : used) {
            if (!names.contains(name)) {
                throw Names.unknown("placeholder", name, names);
            }
        }
        return split(text);
    }

    /** The same, whatever its placeholders. */
    public static CommandTemplate split(String text) {
        require(!text.isBlank(), "the command is empty");
        require(WORD.matcher(text).replaceAll("").isBlank(), "the command has a quote that is never closed: %s", text);
        return new CommandTemplate(WORD.matcher(text)
                .results()
                .map(MatchResult::group)
                .map(word -> QUOTED.matcher(word).replaceAll("$1$2"))
                .toList());
    }

    /** The inverse of {@link #split}. */
    public String text() {
        return words.stream()
                .map(word -> word.matches("[^\\s'\"]+") ? word : "'" + word.replace("'", "'\"'\"'") + "'")
                .collect(Collectors.joining(" "));
    }

    public boolean uses(String name) {
        return words.stream().anyMatch(word -> word.contains("{" + name + "}"));
    }

    /** A value stays within its word, whatever it holds. */
    public List<String> fill(Map<String, String> values) {
        return words.stream()
                .map(word -> PLACEHOLDER
                        .matcher(word)
                        .replaceAll(
                                found -> Matcher.quoteReplacement(values.getOrDefault(found.group(1), found.group()))))
                .toList();
    }
}
