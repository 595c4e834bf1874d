package org.twinlux.core.load.mitsuba;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;

/** A mapping under construction, with snake_case keys. */
final class Properties {
    private final Map<String, Node.Entry> entries = new LinkedHashMap<>();
    private final Place place;

    Properties(Place place) {
        this.place = place;
    }

    Place place() {
        return place;
    }

    boolean has(String key) {
        return entries.containsKey(key);
    }

    void put(String key, Node.Entry entry) {
        Node.Entry earlier = entries.putIfAbsent(key, entry);
        if (earlier != null) {
            throw entry.place().error("'" + entry.written() + "' is already given at " + earlier.place());
        }
    }

    void put(String key, Node value) {
        put(key, new Node.Entry(key, value.place(), value));
    }

    void put(String key, String text) {
        put(key, new Node.Scalar(text, place));
    }

    /** Removes and returns a value. */
    Optional<Node> take(String key) {
        return Optional.ofNullable(entries.remove(key)).map(Node.Entry::value);
    }

    void drop(String... keys) {
        for (String key : keys) {
            entries.remove(key);
        }
    }

    void rename(String key, String newKey) {
        Optional.ofNullable(entries.remove(key)).ifPresent(entry -> put(newKey, entry));
    }

    Node.Mapping toNode() {
        return new Node.Mapping(entries, '_', place);
    }

    static Node.Mapping single(String key, Node value) {
        Properties properties = new Properties(value.place());
        properties.put(key, value);
        return properties.toNode();
    }
}
