package org.twinlux.core.load.yaml;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import org.twinlux.core.load.meaning.SceneBuilder;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Once;
import org.twinlux.core.load.tree.SearchPath;
import org.twinlux.core.load.tree.Variables;
import org.twinlux.core.scene.Scene;

/** Reads our own scene format: checks its version and replaces its variables. */
public final class YamlScenes {
    private static final int VERSION = 1;

    private final Variables variables;
    private final Once<Node> substituted = new Once<>();

    private YamlScenes(Variables variables) {
        this.variables = variables;
    }

    public static Scene load(Node root, Map<String, String> given) {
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
        variables.requireAllUsed(root.place().file());
        return SceneBuilder.build(scene, new SearchPath(root.place().file()), SceneBuilder.ScalarCells.AS_COLORS);
    }

    private static String text(Node value) {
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
