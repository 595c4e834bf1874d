package org.twinlux.core.load.meaning;

import java.util.Map;
import java.util.function.Function;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Once;

/** The named materials, textures or groups of a scene. Each definition gives one object, however often it is used. */
final class Library<T> {
    private final String what;
    private final Map<String, Node.Entry> named;
    private final Function<Node, T> builder;
    private final Once<T> built = new Once<>();

    /** The definitions stand under the plural of {@code what}. */
    Library(Fields scene, String what, Function<Node, T> builder) {
        this.what = what;
        this.named = scene.optional(what + "s").map(Node::entries).orElse(Map.of());
        this.builder = builder;
    }

    /** From a name, or from a definition in place. */
    T get(Node node) {
        if (node instanceof Node.Scalar name) {
            Node.Entry entry = named.get(name.text());
            if (entry == null) {
                throw name.place().unknown(what, name.text(), named.keySet());
            }
            return build(entry.value());
        }
        return build(node);
    }

    /** A mistake is reported even in a definition that nothing uses. */
    void checkAll() {
        named.values().forEach(entry -> build(entry.value()));
    }

    private T build(Node definition) {
        return built.get(
                definition, definition.place(), () -> definition.place().locate(() -> builder.apply(definition)));
    }
}
