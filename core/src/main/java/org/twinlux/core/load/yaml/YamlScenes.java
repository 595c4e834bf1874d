package org.twinlux.core.load.yaml;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.twinlux.core.load.meaning.Animations;
import org.twinlux.core.load.meaning.SceneBuilder;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Once;
import org.twinlux.core.load.tree.Reading;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.scene.Scene;

/** Reads our own scene format: checks its version, replaces its variables, and adds what it imports. */
public final class YamlScenes {
    private static final int VERSION = 1;

    private final Variables variables;
    private final Once<Node> substituted = new Once<>();

    private YamlScenes(Variables variables) {
        this.variables = variables;
    }

    /** Loads a scene of any format, by built-in name or by its path from a folder. */
    @FunctionalInterface
    public interface Loader {
        Scene load(String scene, Path folder, Map<String, String> variables);
    }

    public static Scene load(Node root, Map<String, String> given, Loader loader, Reading reading) {
        Fields header = Fields.peek(root, "scene");
        if (header.integer("version", VERSION) != VERSION) {
            throw header.required("version").expected("version " + VERSION + ", the only one that this program reads");
        }
        // On the command line a list may keep the brackets that it has in the file.
        Map<String, String> values = new LinkedHashMap<>(given);
        values.replaceAll((_, value) -> value.replaceFirst("^\\[(.*)]$", "$1"));
        Variables variables = new Variables(values, false);
        header.optional("variables")
                .map(Node::entries)
                .orElse(Map.of())
                .forEach((name, entry) ->
                        variables.offerDefault(name, variables.substitute(text(entry.value()), entry.place())));
        Map<String, Node.Entry> body = new LinkedHashMap<>(root.entries());
        body.remove("variables");
        body.remove("description");
        Node scene = new YamlScenes(variables).substitute(new Node.Mapping(body, '-', root.place()));
        Fields fields = Fields.peek(scene, "scene");
        fields.optional(Reading.IGNORE).ifPresent(reading::ignore);
        Optional<Scene> imported =
                fields.optional("import").map(node -> Imports.load(node, variables.passOn(), loader));
        variables.requireAllUsed(root.place().file());
        Scene own = SceneBuilder.build(
                scene, new SearchPath(root.place().file()), SceneBuilder.ScalarCells.AS_COLORS, reading);
        Scene whole = imported.map(base -> root.place().locate(() -> Imports.join(base, own, fields)))
                .orElse(own);
        return fields.has("animation") ? Animations.add(whole, fields) : whole;
    }

    static String text(Node value) {
        return value instanceof Node.Sequence list
                ? list.items().stream().map(Node::text).collect(Collectors.joining(", "))
                : value.text();
    }

    private Node substitute(Node node) {
        if (node instanceof Node.Scalar scalar) {
            return new Node.Scalar(variables.substitute(scalar.text(), node.place()), node.place());
        }
        return substituted.get(node, node.place(), () -> {
            if (node instanceof Node.Sequence list) {
                return new Node.Sequence(
                        list.items().stream().map(this::substitute).toList(), node.place());
            }
            Map<String, Node.Entry> entries = new LinkedHashMap<>(node.entries());
            entries.replaceAll((_, entry) -> new Node.Entry(entry.written(), entry.place(), substitute(entry.value())));
            return new Node.Mapping(entries, '-', node.place());
        });
    }
}
