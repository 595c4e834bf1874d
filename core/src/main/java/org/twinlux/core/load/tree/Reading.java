package org.twinlux.core.load.tree;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.twinlux.core.Names;

/** The loading of one scene: what the user lets it drop, and what the user must be told. */
public final class Reading {
    /** The variable, and the key of a scene or a study, that lists the features to drop. */
    public static final String IGNORE = "ignore";

    private static final Pattern GLTF_EXTENSION = Pattern.compile("[A-Z][A-Za-z0-9]*_\\w+");

    private final Set<String> ignored = new HashSet<>();
    private final Map<String, Omission> omissions = new LinkedHashMap<>();
    private final Set<String> notes = new LinkedHashSet<>();

    /** The first use of a feature, and how many there are. */
    private record Omission(Place place, String complaint, int count) {}

    /** The names are separated by commas or spaces. */
    public void ignore(String names) {
        ignored.addAll(features(names));
    }

    public void ignore(Node names) {
        ignored.addAll(features(names));
    }

    /** One name, or a list of them. */
    public static List<String> features(Node names) {
        return (names instanceof Node.Sequence ? names.items() : List.of(names))
                .stream()
                        .flatMap(name -> name.place().locate(() -> features(name.text())).stream())
                        .toList();
    }

    private static List<String> features(String names) {
        return Arrays.stream(names.split("[\\s,\\[\\]]+", -1))
                .filter(name -> !name.isEmpty())
                .map(name -> GLTF_EXTENSION.matcher(name).matches()
                        ? name
                        : Names.of(Names.parse(Feature.class, "feature to ignore", name)))
                .toList();
    }

    /** The caller goes on without it. {@link #requireIgnored} objects later, so that it can name all such features. */
    public void drop(Feature feature, Place place, String complaint) {
        drop(Names.of(feature), place, complaint);
    }

    public void drop(String feature, Place place, String complaint) {
        omissions.merge(
                feature,
                new Omission(place, complaint, 1),
                (first, _) -> new Omission(first.place(), first.complaint(), first.count() + 1));
    }

    public void requireIgnored() {
        List<String> refused = omissions.keySet().stream()
                .filter(name -> !ignored.contains(name))
                .toList();
        omissions.forEach((name, first) -> {
            if (refused.contains(name)) {
                throw first.place()
                        .error(first.complaint() + "; to go on without what is not supported, give --ignore "
                                + String.join(",", refused) + " (in a study or a YAML scene, the key 'ignore')");
            }
        });
    }

    public void note(String note) {
        notes.add(note);
    }

    public List<String> notes() {
        List<String> all = new ArrayList<>();
        omissions.forEach((name, first) -> all.add("ignored '" + name + "'"
                + (first.count() > 1 ? " in " + first.count() + " places, the first at " : " at ")
                + first.place() + ": " + first.complaint()));
        all.addAll(notes);
        return all;
    }
}
