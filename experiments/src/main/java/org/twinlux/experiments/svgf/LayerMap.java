package org.twinlux.experiments.svgf;

import static org.twinlux.core.InputException.require;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.twinlux.core.Names;
import org.twinlux.core.svgf.FramePlane;
import org.twinlux.core.svgf.Signal;

/**
 * Which of a file's layers holds the colour, and each plane of the frame.
 *
 * @param planes lacks those that must be derived
 */
record LayerMap(String color, Map<FramePlane, String> planes) {
    private static final String COLOR = "color";
    private static final String IGNORED = "none";

    /** Other renderers' names, in lower case without separators. Motion has none, since its units must be told. */
    private static final Map<FramePlane, List<String>> ALIASES = Map.of(
            FramePlane.DEPTH, List.of("z"),
            FramePlane.NORMAL, List.of("normals", "shnormal", "shadingnormal", "ns", "n"),
            FramePlane.GEOMETRIC_NORMAL, List.of("geonormal", "ng"),
            FramePlane.ALBEDO, List.of("denoisingalbedo"),
            FramePlane.EMISSION, List.of("emit"),
            FramePlane.ID, List.of("objectid", "shapeindex", "indexob"));

    /** The user's choices, and for the other planes the layers that are named like them. */
    static LayerMap of(LayerSource source, Map<String, String> chosen) {
        List<String> keys = new ArrayList<>(Names.all(FramePlane.class));
        boolean ours = source.layers().named().keySet().containsAll(keys);
        keys.add(COLOR);
        chosen.keySet().stream().filter(key -> !keys.contains(key)).forEach(key -> {
            throw Names.unknown("plane", key, keys);
        });
        Map<FramePlane, String> planes = new EnumMap<>(FramePlane.class);
        for (FramePlane plane : FramePlane.values()) {
            // Elsewhere a layer named "direct" may or may not hold its albedo, or the emitters.
            boolean guessable = !isSignal(plane) || (ours && !chosen.containsKey(COLOR));
            Optional.ofNullable(chosen.get(Names.of(plane)))
                    .or(() -> guessable ? guess(source, plane) : Optional.empty())
                    .filter(name -> !name.equals(IGNORED))
                    .ifPresent(name -> planes.put(plane, name));
        }
        return new LayerMap(chosen.getOrDefault(COLOR, LayerSource.PICTURE), planes);
    }

    boolean has(FramePlane plane) {
        return planes.containsKey(plane);
    }

    /** Those that the file holds. With none, its colour is taken for one. */
    Set<Signal> signals() {
        return Stream.of(Signal.values()).filter(signal -> has(signal.plane())).collect(Collectors.toSet());
    }

    static boolean isSignal(FramePlane plane) {
        return Stream.of(Signal.values()).anyMatch(signal -> signal.plane() == plane);
    }

    private static Optional<String> guess(LayerSource source, FramePlane plane) {
        List<String> words = new ArrayList<>(List.of(lastWord(Names.of(plane))));
        words.addAll(ALIASES.getOrDefault(plane, List.of()));
        for (String word : words) {
            List<String> found = source.names().stream()
                    .filter(name -> lastWord(name).equals(word))
                    .toList();
            require(
                    found.size() < 2,
                    "any of %s could be the %s; choose with --layer %2$s=NAME",
                    found,
                    Names.of(plane));
            if (!found.isEmpty()) {
                return Optional.of(found.getFirst());
            }
        }
        return Optional.empty();
    }

    private static String lastWord(String name) {
        return name.substring(name.lastIndexOf('.') + 1).replaceAll("[-_ ]", "").toLowerCase(Locale.ROOT);
    }
}
