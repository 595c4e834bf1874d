package org.twinlux.experiments.study;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Objects;
import org.twinlux.core.InputException;
import org.twinlux.core.load.tree.Fields;
import org.twinlux.core.load.tree.Node;
import org.twinlux.core.load.tree.Place;
import org.twinlux.core.method.Backend;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.ParameterFiles;
import org.twinlux.experiments.render.Methods;
import org.twinlux.experiments.render.Renderer;

/** A method and its settings as a study file chooses them, each with the line that it came from. */
record Choices(String name, Map<String, Node> values, Place place) {
    /** The one key that is not a parameter. */
    static final String METHOD = "method";

    /** The key's line stands for the value's. */
    static Map<String, Node> read(Node mapping) {
        Map<String, Node> values = new LinkedHashMap<>();
        mapping.entries()
                .forEach((key, entry) ->
                        values.put(key, new Node.Scalar(entry.value().text(), entry.place())));
        return values;
    }

    /** The keys {@code method} and {@code set} of a study, a group or a reference. */
    static Choices of(Fields fields) {
        Map<String, Node> values = new LinkedHashMap<>();
        fields.optional("set").ifPresent(set -> values.putAll(read(set)));
        if (values.containsKey(METHOD)) {
            throw values.get(METHOD).place().error("'method' goes beside 'set', not in it");
        }
        fields.optional(METHOD).ifPresent(method -> values.put(METHOD, method));
        return new Choices("", values, fields.place());
    }

    Choices with(String label, Map<String, Node> more) {
        Map<String, Node> merged = new LinkedHashMap<>(values);
        merged.putAll(more);
        return new Choices((name + " " + label).strip(), merged, place);
    }

    /** Paths become absolute, since they are written relative to the study. */
    Map<String, String> settings(Method<?> method) {
        Map<String, String> settings = new LinkedHashMap<>();
        values.forEach((key, value) -> settings.put(
                key,
                value.place()
                        .locate(() -> ParameterFiles.relativeTo(
                                StudyFile.folder(value), method.parameters(), key, value.text()))));
        settings.remove(METHOD);
        return settings;
    }

    /** The method, once the settings are known to suit it. */
    Method<?> method(Methods methods, Backend backend) {
        Node named = values.getOrDefault(METHOD, new Node.Scalar(Methods.PATH, place));
        Method<?> method = named.place().locate(() -> methods.find(named.text(), backend));
        String complaint = complaint(method, settings(method));
        if (!complaint.isEmpty()) {
            throw blame(method, complaint).error(complaint);
        }
        return method;
    }

    Method.Convergence convergence(Method<?> method) {
        return Renderer.withoutScene(method, settings(method)).convergence();
    }

    /** The line of the setting that draws the same complaint alone. */
    private Place blame(Method<?> method, String complaint) {
        for (Map.Entry<String, String> setting : settings(method).entrySet()) {
            if (complaint(method, Map.ofEntries(setting)).equals(complaint)) {
                return Objects.requireNonNull(values.get(setting.getKey())).place();
            }
        }
        return place;
    }

    private static String complaint(Method<?> method, Map<String, String> settings) {
        try {
            var _ = Renderer.withoutScene(method, settings);
            return "";
        } catch (InputException e) {
            return "method " + method.name() + ": " + e.getMessage();
        }
    }
}
