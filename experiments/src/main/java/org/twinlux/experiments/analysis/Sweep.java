package org.twinlux.experiments.analysis;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/**
 * Entries that differ in nothing but one parameter, which takes three or more numbers.
 *
 * @param others the settings that they share, with the backend and the method
 */
public record Sweep(String parameter, Map<String, String> others, SortedMap<Double, Entry> entries) {
    private static final int FEWEST_VALUES = 3;
    private static final Pattern NUMBER = Pattern.compile("-?\\d+(\\.\\d+)?([eE][-+]?\\d+)?");

    static List<Sweep> among(List<Entry> entries) {
        Map<List<Object>, Sweep> all = new LinkedHashMap<>();
        for (Entry entry : entries) {
            entry.run().setup().settings().forEach((parameter, value) -> {
                if (NUMBER.matcher(value).matches()) {
                    Map<String, String> others = entry.settings();
                    others.remove(parameter);
                    others.put("backend", entry.run().setup().backend());
                    all.computeIfAbsent(List.of(parameter, others), _ -> new Sweep(parameter, others, new TreeMap<>()))
                            .entries()
                            .putIfAbsent(Double.parseDouble(value), entry);
                }
            });
        }
        return all.values().stream()
                .filter(sweep -> sweep.entries().size() >= FEWEST_VALUES)
                .toList();
    }
}
