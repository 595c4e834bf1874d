package org.twinlux.core.load.obj;

import static org.twinlux.core.InputException.require;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.FileBytes;
import org.twinlux.core.Names;
import org.twinlux.core.load.tree.Feature;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.math.Vec3;
import org.twinlux.core.mesh.ObjModel;

/** The statements of one material in an MTL file, by their keywords in lower case. */
record Definition(Place place, Map<String, Node.Scalar> statements, boolean fromBlender) {
    /** Ambient light is computed, and {@code refl} and {@code sharpness} concern a picture that stands for it. */
    private static final List<String> KEYWORDS = List.of(
            ("ka map_ka kd map_kd ks map_ks ns map_ns ke map_ke tf ni d tr map_d illum bump norm pr map_pr pm map_pm"
                            + " ps map_ps pc pcr aniso anisor disp decal refl sharpness map_aat")
                    .split(" ", -1));

    private static final Map<String, String> SYNONYMS = Map.of(
            "map_bump",
            "bump",
            "map_refl",
            "refl",
            "map_disp",
            "disp",
            "kt",
            "tf",
            "map_kn",
            "norm",
            "map_opacity",
            "map_d");

    /** A file's materials by name. */
    static Map<String, Definition> read(Path file, Reading reading) {
        Map<String, Definition> definitions = new LinkedHashMap<>();
        String text = new String(FileBytes.read(file), StandardCharsets.UTF_8).replaceFirst("^\uFEFF", "");
        require(text.indexOf(0) < 0, "%s is binary data or UTF-16, where ASCII or UTF-8 text is expected", file);
        List<String> lines = text.lines().toList();
        Definition current = null;
        for (int i = 0; i < lines.size(); i++) {
            Place place = new Place(file, i + 1);
            StringBuilder line = new StringBuilder(lines.get(i).strip());
            while (line.toString().endsWith("\\") && !line.toString().startsWith("#") && i + 1 < lines.size()) {
                line.replace(
                        line.length() - 1, line.length(), " " + lines.get(++i).strip());
            }
            String[] words = (line + " ").split("\\s", 2);
            if (words[0].equalsIgnoreCase("newmtl")) {
                current = new Definition(place, new HashMap<>(), text.startsWith("# Blender"));
                definitions.put(ObjModel.withoutComment(words[1]), current);
            } else if (!words[0].isEmpty() && !words[0].startsWith("#")) {
                if (current == null) {
                    throw place.error("expected 'newmtl' before the first statement");
                }
                current.add(words[0], new Node.Scalar(ObjModel.withoutComment(words[1]), place), reading);
            }
        }
        return definitions;
    }

    private void add(String written, Node.Scalar value, Reading reading) {
        String lower = written.toLowerCase(Locale.ROOT);
        String keyword = SYNONYMS.getOrDefault(lower, lower);
        if (KEYWORDS.contains(keyword)) {
            statements.put(keyword, value);
        } else {
            reading.drop(
                    Feature.UNKNOWN_KEYS,
                    value.place(),
                    String.valueOf(
                            Names.unknown("MTL statement", written, KEYWORDS).getMessage()));
        }
    }

    boolean has(String keyword) {
        return statements.containsKey(keyword);
    }

    Optional<Node.Scalar> get(String keyword) {
        return Optional.ofNullable(statements.get(keyword));
    }

    double number(String keyword, double absent) {
        return get(keyword).map(value -> numbers(value, false)[0]).orElse(absent);
    }

    Vec3 color(String keyword, double absent) {
        double[] c = get(keyword).map(value -> numbers(value, true)).orElse(new double[] {absent});
        return c.length == 1 ? Vec3.all((float) c[0]) : Vec3.of(c[0], c[1], c[2]);
    }

    private static double[] numbers(Node.Scalar value, boolean color) {
        double[] numbers = Arrays.stream(
                        value.text().replaceFirst("#.*", "").strip().split("\\s+", -1))
                .mapToDouble(word -> new Node.Scalar(word, value.place()).number())
                .toArray();
        if (!(numbers.length == 1 || (color && numbers.length == 3))
                || Arrays.stream(numbers).anyMatch(number -> number < 0)) {
            throw value.expected(
                    color ? "one or three numbers that are not negative" : "one number that is not negative");
        }
        return numbers;
    }
}
