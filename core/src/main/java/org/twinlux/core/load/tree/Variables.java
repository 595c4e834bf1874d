package org.twinlux.core.load.tree;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.twinlux.core.Names;

/** The values of {@code $name} and <code>${name}</code>. The user's values beat the file's; {@code \$} is a dollar. */
public final class Variables {
    private static final Pattern USE = Pattern.compile("\\\\\\$|\\$(?:\\{([^}]*)}|([\\w-]*))");

    private static final int MOST_SUBSTITUTED = 1 << 24;

    private final Set<String> given;
    private final Map<String, String> values;
    private final Set<String> used = new TreeSet<>();
    private final boolean prefixes;
    private long substituted;

    /** @param prefixes whether a name may run straight into more letters, as in Mitsuba's {@code $sizemm} */
    public Variables(Map<String, String> given, boolean prefixes) {
        this.given = new TreeSet<>(given.keySet());
        this.values = new TreeMap<>(given);
        this.prefixes = prefixes;
    }

    public void offerDefault(String name, String value) {
        values.putIfAbsent(name, value);
    }

    public String substitute(String text, Place place) {
        return text.indexOf('$') < 0
                ? text
                : USE.matcher(text).replaceAll(use -> {
                    String replacement = replacement(use, place);
                    substituted += replacement.length();
                    if (substituted > MOST_SUBSTITUTED) {
                        throw place.error("the variables expand to over " + MOST_SUBSTITUTED + " characters");
                    }
                    return Matcher.quoteReplacement(replacement);
                });
    }

    /** For a format that has no variables in its text, but choices: the user's value, or else this one. */
    public Node.Scalar choice(String name, String absent, Place place) {
        used.add(name);
        return new Node.Scalar(values.getOrDefault(name, absent), new Place(place.file(), place.line(), "-D " + name));
    }

    /** The user's values that have not been used, which then count as used. */
    public Map<String, String> passOn() {
        Map<String, String> rest = new TreeMap<>(values);
        rest.keySet().removeIf(name -> !given.contains(name) || !used.add(name));
        return rest;
    }

    /** A value that changes nothing is most likely a misspelling. */
    public void requireAllUsed(Path file) {
        for (String name : given) {
            if (!used.contains(name)) {
                throw Names.unknown("variable", name, used).at(file + " does not use -D " + name);
            }
        }
    }

    private String replacement(MatchResult use, Place place) {
        if (use.group().startsWith("\\")) {
            return "$";
        }
        boolean braced = use.group(1) != null;
        String word = use.group(braced ? 1 : 2);
        Optional<String> longest = values.keySet().stream()
                .filter(name -> word.equals(name) || (prefixes && !braced && word.startsWith(name)))
                .max(Comparator.comparingInt(String::length));
        String name = longest.orElseThrow(() -> place.error(
                Names.unknown("variable", word, values.keySet()).getMessage() + "; set it with -D " + word + "=VALUE"));
        used.add(name);
        return values.get(name) + word.substring(name.length());
    }
}
