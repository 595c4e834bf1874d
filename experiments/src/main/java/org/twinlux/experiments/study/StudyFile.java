package org.twinlux.experiments.study;

import static org.twinlux.core.InputException.require;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.method.Backend;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Plugins;
import org.twinlux.experiments.stats.Scatter;
import org.twinlux.experiments.study.Study.Score;

/** Reads a study and checks all of it, the quick things first. */
public final class StudyFile {
    private static final List<String> KEYS = List.of(
            ("version description scenes size filter method backend set vary ablate variants groups seeds budget"
                            + " frames reference metrics bias-variance warm-up ignore plugins shaders")
                    .split(" ", -1));
    private static final int VERSION = 1;
    private static final int DEFAULT_SEEDS = 8;
    private static final int MAX_SEEDS = 10_000;

    private final Path folder;
    private final Fields fields;
    private final Methods methods;
    private final List<Backend> backends;
    private final Framing framing;
    private final List<Score> scores;
    private final List<String> layers;
    private final List<Group> groups;
    private final Map<String, ReferenceSection> references = new HashMap<>();

    private StudyFile(Node tree, Methods installed, @Nullable Backend only) {
        folder = folder(tree);
        fields = strict(tree, "study", KEYS);
        if (fields.integer("version", VERSION) != VERSION) {
            throw fields.required("version").expected("version " + VERSION);
        }
        fields.optional("plugins").ifPresent(jars -> add(jars, jar -> Plugins.add(List.of(jar), List.of())));
        fields.optional("shaders").ifPresent(folders -> add(folders, own -> Plugins.add(List.of(), List.of(own))));
        methods = fields.has("plugins") ? installed.withPlugins() : installed;
        List<Backend> listed = each("backend", node -> node.choice(Backend.class, "backend"), Backend.CPU);
        backends = only == null ? listed : List.of(only);
        framing = new Framing(
                fields.optional("size").map(parsed(Framing.Size::parse)).orElse(null),
                fields.optional("filter").map(parsed(Filter::named)).orElse(null));
        scores = each("metrics", parsed(StudyFile::score), new Score(Standard.PICTURE, Metrics.RELMSE));
        layers = scores.stream()
                .map(Score::layer)
                .filter(layer -> !layer.equals(Standard.PICTURE))
                .distinct()
                .toList();
        groups = Group.of(fields, methods, backends.getFirst());
        groups.forEach(group ->
                references.put(group.name(), new ReferenceSection(group.reference(), methods, backends, layers)));
    }

    /** Reads a file or a shipped study. With {@code only}, that backend replaces those of the study. */
    public static Study read(String fileOrName, Methods methods, @Nullable Backend only) {
        Node tree = Studies.tree(fileOrName);
        Path file = tree.place().file();
        return new StudyFile(tree, methods, only)
                .study(String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=[^.])\\.ya?ml$", ""));
    }

    private Study study(String name) {
        String description = fields.text("description", "").strip();
        int seeds = count(fields, "seeds", 1, MAX_SEEDS).orElse(DEFAULT_SEEDS);
        boolean warmUp = fields.bool("warm-up", true);
        Study.Splits splits = fields.choice("bias-variance", Study.Splits.END);
        List<Study.Subject> scenes =
                distinct(fields.required("scenes")).stream().map(this::subject).toList();
        requireLayers(
                scenes.stream().flatMap(scene -> scene.variants().stream()).toList());
        Map<String, String> questions = new LinkedHashMap<>();
        groups.forEach(group -> questions.put(group.name(), group.description()));
        return new Study(
                name,
                description,
                questions,
                scenes,
                seeds,
                warmUp,
                seeds < Scatter.FEWEST_IMAGES ? Study.Splits.NONE : splits,
                scores);
    }

    private Study.Subject subject(Node name) {
        Map<String, String> ignored = fields.optional(Reading.IGNORE)
                .map(names -> Map.of(Reading.IGNORE, String.join(",", Reading.features(names))))
                .orElse(Map.of());
        Scene scene = name.place().locate(() -> Scenes.load(name.text(), folder, ignored));
        Film film = framing.applyTo(scene.film());
        for (Score score : scores) {
            int side = score.metric().smallestSide();
            if (Math.min(film.width(), film.height()) < side) {
                throw fields.required("metrics")
                        .place()
                        .error(score.name() + " needs " + side + " pixels along each side");
            }
        }
        return new SceneBinder(name.text(), scene.seenBy(scene.camera(), film), references, layers)
                .bind(groups, methods, backends);
    }

    private void add(Node paths, Consumer<Path> adder) {
        for (Node path : distinct(paths)) {
            var _ = path.place().locate(() -> {
                adder.accept(folder.resolve(path.text()));
                return path;
            });
        }
    }

    /** A metric's name, or a layer's and a metric's with a slash between them. */
    private static Score score(String name) {
        int slash = name.indexOf('/');
        Score score = new Score(name.substring(0, Math.max(slash, 0)), Metrics.named(name.substring(slash + 1)));
        require(
                slash < 0 || (score.metric().isError() && score.metric().smallestSide() == 1),
                "%s cannot score a layer, which takes an error of single values, such as relmse",
                score.metric().name());
        return score;
    }

    /** Some variant must offer each scored layer, and all of them that of the findings. */
    private void requireLayers(List<Study.Variant> variants) {
        Set<String> offered = new TreeSet<>();
        variants.forEach(variant -> offered.addAll(variant.renderer().gauges().keySet()));
        for (String layer : layers) {
            Place place = fields.required("metrics").place();
            if (!offered.contains(layer)) {
                throw offered.isEmpty()
                        ? place.error("no method of this study has a layer '" + layer + "' to score")
                        : place.unknown("layer", layer, offered);
            }
            for (Study.Variant variant :
                    layer.equals(scores.getFirst().layer()) ? variants : List.<Study.Variant>of()) {
                if (!variant.renderer().gauges().containsKey(layer)) {
                    throw place.error("'%s' has no %s, so the findings need another first metric"
                            .formatted(variant.fullName(), layer));
                }
            }
        }
    }

    /** What the paths in a study are relative to. */
    static Path folder(Node node) {
        return Objects.requireNonNullElse(node.place().file().getParent(), Path.of(""));
    }

    /** Rejects unknown keys first, since a misspelt key is the likely cause of a missing one. */
    static Fields strict(Node node, String what, List<String> keys) {
        node.entries().forEach((key, entry) -> {
            if (!keys.contains(key)) {
                throw entry.place().unknown(what + " key", key, keys);
            }
        });
        return Fields.peek(node, what);
    }

    /** A mapping that may be absent, and is then empty. */
    static Fields section(Fields parent, String key, List<String> keys) {
        return strict(parent.optional(key).orElse(new Node.Scalar("", parent.place())), key, keys);
    }

    static OptionalInt count(Fields fields, String key, int min, int max) {
        if (!fields.has(key)) {
            return OptionalInt.empty();
        }
        Node node = fields.required(key);
        if (node.integer() < min || node.integer() > max) {
            throw node.expected(key + " from " + min + " to " + max);
        }
        return OptionalInt.of(node.integer());
    }

    private <T> List<T> each(String key, Function<Node, T> reader, T absent) {
        return fields.optional(key)
                .map(node -> distinct(node).stream().map(reader).distinct().toList())
                .orElse(List.of(absent));
    }

    static <T> Function<Node, T> parsed(Function<String, T> parser) {
        return node -> node.place().locate(() -> parser.apply(node.text()));
    }

    /** One value or a list of them, which is neither empty nor repetitive. */
    static List<Node> distinct(Node node) {
        List<Node> items = node instanceof Node.Sequence ? node.items() : List.of(node);
        if (items.isEmpty() || items.getFirst().text().isEmpty()) {
            throw node.expected("at least one value");
        }
        Set<String> seen = new HashSet<>();
        for (Node item : items) {
            if (!seen.add(item.text())) {
                throw item.place().error("'" + item.text() + "' is listed twice");
            }
        }
        return items;
    }
}
