package org.twinlux.experiments.study;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import org.twinlux.core.method.Method;
import org.twinlux.core.method.Parameters;
import org.twinlux.experiments.study.Study.Variant;

/** Variants of one group that differ in nothing but one parameter, which takes three or more numbers. */
record Series(String parameter, SortedMap<Double, Variant> variants) {
    private static final int FEWEST_VALUES = 3;

    static List<Series> among(List<Variant> variants) {
        record Rest(String group, Method<?> method, String parameter, Map<String, String> others) {}
        Map<Rest, Series> all = new LinkedHashMap<>();
        for (Variant variant : variants) {
            Method<?> method = variant.renderer().method();
            for (Parameters.Field field : Parameters.fields(method.parameters())) {
                if (field.type() == int.class || field.type() == double.class) {
                    Map<String, String> others =
                            new HashMap<>(variant.renderer().settings());
                    double value = Double.parseDouble(Objects.requireNonNull(others.remove(field.name())));
                    all.computeIfAbsent(
                                    new Rest(variant.group(), method, field.name(), others),
                                    _ -> new Series(field.name(), new TreeMap<>()))
                            .variants()
                            .putIfAbsent(value, variant);
                }
            }
        }
        return all.values().stream()
                .filter(series -> series.variants().size() >= FEWEST_VALUES)
                .toList();
    }
}
