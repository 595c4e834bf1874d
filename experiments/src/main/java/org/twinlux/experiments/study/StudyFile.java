package org.twinlux.experiments.study;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.twinlux.core.load.Scenes;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.core.scene.Film;
import org.twinlux.core.scene.Filter;
import org.twinlux.core.scene.Scene;
import org.twinlux.experiments.metric.Metric;
import org.twinlux.experiments.metric.Metrics;
import org.twinlux.experiments.render.Framing;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

/** Reads a study and checks all of it, the quick things first. */
public final class StudyFile {
    private static final List<String> KEYS = List.of(
            "version description scenes size filter method backend set vary ablate variants groups seeds budget reference metrics"
                    .split(" ", -1));
    private static final int VERSION = 1;
    private static final int DEFAULT_SEEDS = 8;
    private static final int MAX_SEEDS = 10_000;

    private final Fields fields;
    private final Methods methods;
    private final List<Backend> backends;
    private final Framing framing;
    private final List<Metric> metrics;
    private final List<Group> groups;
    private final Fields reference;
    private final Choices referenceChoices;
    private final Method<?> referenceMethod;

    private StudyFile(Node tree, Methods methods, @Nullable Backend only) {
        this.methods = methods;
        fields = strict(tree, "study", KEYS);
        if (fields.integer("version", VERSION) != VERSION) {
            throw fields.required("version").expected("version " + VERSION);
        }
        List<Backend> listed = each("backend", node -> node.choice(Backend.class, "backend"), Backend.CPU);
        backends = only == null ? listed : List.of(only);
        framing = new Framing(
                fields.optional("size").map(parsed(Framing.Size::parse)).orElse(null),
                fields.optional("filter").map(parsed(Filter::named)).orElse(null));
        metrics = each("metrics", parsed(Metrics::named), Metrics.RELMSE);
        groups = Group.of(fields, methods, backends.getFirst());

        Node nothing = new Node.Scalar("", tree.place());
        reference = strict(
                fields.optional("reference").orElse(nothing),
                "reference",
                List.of("method", "spp", "max-spp", "backend", "set"));
        reference.exclusive("spp", "max-spp");
        referenceChoices = Choices.of(reference);
        referenceMethod = referenceChoices.method(
                methods, reference.choice("backend", backends.contains(Backend.CPU) ? Backend.CPU : Backend.GPU));
    }

    /** Reads a file or a shipped study. With {@code only}, that backend replaces those of the study. */
    public static Study read(String fileOrName, Methods methods, @Nullable Backend only) {
        Node tree = Studies.tree(fileOrName);
        Path file = tree.place().file();
        return new StudyFile(tree, methods, only)
                .study(
                        String.valueOf(file.getFileName()).replaceFirst("(?i)(?<=[^.])\\.ya?ml$", ""),
                        Objects.requireNonNullElse(file.getParent(), Path.of("")));
    }

    private Study study(String name, Path folder) {
        String description = fields.text("description", "").strip();
        int seeds = count(fields, "seeds", 1, MAX_SEEDS).orElse(DEFAULT_SEEDS);
        boolean consistent = referenceChoices.convergence(referenceMethod) == Method.Convergence.CONSISTENT;
        int fewest = Reference.REPLICATES * (consistent ? Reference.LOOK_BACK : 1);
        Study.ReferenceSize size = new Study.ReferenceSize(
                count(reference, "spp", fewest, Reference.MAX_SPP),
                count(reference, "max-spp", fewest, Reference.MAX_SPP));
        List<Study.Subject> scenes = distinct(fields.required("scenes")).stream()
                .map(scene -> subject(scene, folder))
                .toList();
        return new Study(name, description, scenes, seeds, size, metrics);
    }

    private Study.Subject subject(Node name, Path folder) {
        Scene scene = name.place().locate(() -> Scenes.load(name.text(), folder, Map.of()));
        Film film = framing.applyTo(scene.film());
        for (Metric metric : metrics) {
            if (Math.min(film.width(), film.height()) < metric.smallestSide()) {
                throw fields.required("metrics")
                        .place()
                        .error(metric.name() + " needs " + metric.smallestSide() + " pixels along each side");
            }
        }
        List<Study.Variant> bound = new ArrayList<>();
        for (Backend backend : backends) {
            for (Group group : groups) {
                for (Choices variant : group.scenes().contains(name.text()) ? group.variants() : List.<Choices>of()) {
                    Renderer<?> renderer = Renderer.of(variant.method(methods, backend), variant.settings(), scene);
                    bound.add(new Study.Variant(
                            group.name(), variant.name(), renderer, group.budget(), renderer.device()));
                }
            }
        }
        return new Study.Subject(name.text(), scene, film, bound, reference(scene, bound));
    }

    /** It goes as deep as the deepest variant, so that a shallower one shows its bias. */
    private Renderer<?> reference(Scene scene, List<Study.Variant> bound) {
        Map<String, String> settings = new HashMap<>(referenceChoices.settings());
        bound.stream()
                .flatMap(variant ->
                        Optional.ofNullable(variant.renderer().settings().get(Parameters.MAX_DEPTH)).stream())
                .max(Comparator.comparingLong(depth -> Integer.toUnsignedLong(Integer.parseInt(depth))))
                .ifPresent(deepest -> settings.putIfAbsent(Parameters.MAX_DEPTH, deepest));
        Renderer<?> renderer = Renderer.of(referenceMethod, settings, scene);
        String method = referenceMethod.name();
        if (renderer.convergence() == Method.Convergence.BIASED) {
            throw reference.place().error(method + " with these settings would bias the reference");
        }
        if (renderer.convergence() == Method.Convergence.CONSISTENT
                && !(Reference.biasFall(renderer, Reference.LOOK_BACK) > 1)) {
            throw reference.place().error(method + " cannot be a reference, since it does not say how its bias falls");
        }
        var _ = renderer.device();
        return renderer;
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
