package org.twinlux.core.load.tree;

import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Reads a mapping by kebab-case keys. The keys that the reader asks for are the valid ones; any other is an error. */
public final class Fields {
    private final Node node;
    private final String what;
    private final Map<String, Node.Entry> entries;
    private final Set<String> asked = new LinkedHashSet<>();

    private Fields(Node node, String what) {
        this.node = node;
        this.what = what;
        this.entries = node.entries();
    }

    /** Runs the reader, places its complaints, and rejects the keys that it left. {@code what} names the mapping. */
    public static <T> T read(Node node, String what, Function<Fields, T> reader) {
        Fields fields = new Fields(node, what);
        T result = node.place().locate(() -> reader.apply(fields));
        fields.rejectOthers();
        return result;
    }

    /** For a look at some of the keys, with no check of the rest. */
    public static Fields peek(Node node, String what) {
        return new Fields(node, what);
    }

    /** Rejects any key that has not been asked for so far. */
    public void rejectOthers() {
        entries.forEach((key, entry) -> {
            if (!asked.contains(key)) {
                throw entry.place().unknown(what + " parameter", entry.written(), asked);
            }
        });
    }

    public Place place() {
        return node.place();
    }

    public Optional<Node> optional(String key) {
        asked.add(spell(key));
        return Optional.ofNullable(entries.get(spell(key))).map(Node.Entry::value);
    }

    public Node required(String key) {
        return optional(key).orElseThrow(() -> {
            String present = entries.values().stream().map(Node.Entry::written).collect(Collectors.joining(", "));
            return place().error("the %s needs '%s'%s"
                    .formatted(what, spell(key), present.isEmpty() ? "" : " (it has " + present + ")"));
        });
    }

    public boolean has(String key) {
        return optional(key).isPresent();
    }

    /** Rejects two keys that say the same thing in different ways. */
    public void exclusive(String key, String other) {
        if (has(key) && has(other)) {
            throw required(other).place().error("give '%s' or '%s', not both".formatted(spell(key), spell(other)));
        }
    }

    public String text(String key, String absent) {
        return optional(key).map(Node::text).orElse(absent);
    }

    public double number(String key, double absent) {
        return optional(key).map(Node::number).orElse(absent);
    }

    public int integer(String key, int absent) {
        return optional(key).map(Node::integer).orElse(absent);
    }

    public boolean bool(String key, boolean absent) {
        return optional(key).map(Node::bool).orElse(absent);
    }

    public <E extends Enum<E>> E choice(String key, E absent) {
        return optional(key)
                .map(value -> value.choice(absent.getDeclaringClass(), spell(key)))
                .orElse(absent);
    }

    /** The value of the required key "type". */
    public <E extends Enum<E>> E type(Class<E> types) {
        return required("type").choice(types, what + " type");
    }

    private String spell(String key) {
        return node instanceof Node.Mapping mapping ? key.replace('-', mapping.hyphen()) : key;
    }
}
